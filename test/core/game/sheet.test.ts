import { expect, test } from 'vitest';
import { PRESETS } from '../../../electron/core/game/rules.ts';
import { sheetView } from '../../../electron/features/tables/views/sheet.ts';
import { timelineOf } from './games.ts';

test('the sheet of a pot game has what each player won or lost on each pot', () => {
  const { game } = timelineOf(
    { ...PRESETS.pot, rounds: 2 },
    2,
    'forfeit',
    'forfeit',
    0,
    'forfeit',
    0,
  );
  const cells = sheetView(game, String).rows.map((row) => row.cells.map((cell) => cell.value));
  expect(cells).toEqual([
    [1, 1],
    [-1, -1],
  ]);
});
