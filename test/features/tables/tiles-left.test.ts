import { expect, test } from 'vitest';
import { STANDARD } from '../../../electron/core/game/rules.ts';
import { atHome, HOME } from '../../support/at-home.ts';

async function seated(rules = {}) {
  const home = await atHome();
  const game = await home.start(['Ann', 'Bob'], { rules: { ...STANDARD, ...rules } });
  const leave = (...tiles) => home.command({ type: 'tiles-left', tiles });
  const totals = () => home.shown().game.sheet.rows.map(({ total }) => total);
  return { ...home, game, leave, totals };
}

test.each([
  ['sum', 12],
  ['count', 3],
  ['digits', 237],
])('the tiles that are left score by the rules: %s', async (scoring, score) => {
  const { leave, totals, says } = await seated({ scoring });
  await leave(7, 2, 3);
  await says('Bob to roll');
  expect(totals()[0]).toBe(score);
});

test('it is one play: logged, kept over a restart, and undone at once', async () => {
  const { leave, totals, call, restart, game, undo, says, shutbox } = await seated();
  await leave(1, 9);
  await restart();
  await call('table.resume', { ...HOME, game });
  await expect.poll(() => shutbox.home.game && totals()[0]).toBe(10);
  const log = await call('table.log', { ...HOME, limit: 5 });
  expect(log.map(({ text }) => text)).toEqual(['Ann is stuck on 10', 'Ann is left with 1 and 9']);
  await undo();
  await says('Ann to roll');
});

test('none left is a shut box', async () => {
  const { leave, shown } = await seated();
  await leave();
  expect(shown().game.sheet.rows[0].cells[0]).toEqual({ value: 0, mark: 'shut' });
});

test('in a pot game the tiles carry over, and one that is gone cannot come back', async () => {
  const { leave, shown } = await seated({ stake: 1 });
  await leave(2, 5);
  expect(shown().board.tiles.open).toEqual([2, 5]);
  await expect(leave(2, 6)).rejects.toThrow('take out the 6');
});
