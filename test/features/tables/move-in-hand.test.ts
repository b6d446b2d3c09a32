// Tiles that are down for a roll are not lost to whatever happens before the next one.
import { expect, test } from 'vitest';
import { PRESETS } from '../../../electron/core/game/rules.ts';
import { atHome, HOME } from '../../support/at-home.ts';

const allBut = (...shut) => [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((tile) => !shut.includes(tile));

test('on an ordinary box, a whole move is still down after a restart', async () => {
  const { call, start, roll, tap, says, shown, restart } = await atHome();
  const game = await start(['Ann', 'Bob']);
  await roll(4, 4);
  await tap(8);
  await restart();
  await call('table.resume', { ...HOME, game });
  expect(shown().board).toMatchObject({
    prompt: { text: 'Ann to roll', detail: 'The 8 is shut.' },
    tiles: { open: allBut(8), chosen: [8] },
    asksForDice: true,
  });
  await roll(1, 2);
  await says('Make 3');
  expect(shown().board.tiles).toMatchObject({ open: allBut(8), chosen: [] });
});

test('on an ordinary box, half a move is still down after a restart', async () => {
  const { call, start, roll, tap, says, shown, restart } = await atHome();
  const game = await start(['Ann', 'Bob']);
  await roll(4, 4);
  await tap(5);
  await restart();
  await call('table.resume', { ...HOME, game });
  expect(shown().board).toMatchObject({
    prompt: { text: 'Make 8: 3 more' },
    tiles: { open: allBut(5), chosen: [5] },
    asksForDice: false,
  });
  await tap(3);
  await says('Ann to roll');
});

test.each(['plain', 'simulated'])('a refused restore keeps the move on a %s box', async (kind) => {
  const { call, scratch, start, roll, tap, says, shown } = await atHome();
  await start(['Ann', 'Bob'], { box: { kind } });
  await says('Ann to roll');
  await roll(4, 4);
  await tap(8);
  await says('Ann to roll');
  await expect(call('records.restore', { path: scratch.file('missing.db') })).rejects.toThrow(
    'Choose',
  );
  expect(shown().board.tiles).toMatchObject({ open: allBut(8), chosen: [8] });
  await roll(1, 2);
  await says('Make 3');
});

test.each(['plain', 'simulated'])(
  'who leaves a pot game on a %s box leaves their move shut',
  async (kind) => {
    const { start, play, roll, tap, says, shown } = await atHome();
    await start(['Ann', 'Bob', 'Cy'], { box: { kind }, rules: PRESETS.pot });
    await says('Ann to roll');
    await roll(4, 4);
    await tap(8);
    await says('Ann to roll');
    await play({ type: 'leave', player: 0 });
    await says('Bob to roll');
    expect(shown().board.tiles).toMatchObject({ open: allBut(8), chosen: [] });
  },
);

test.each(['plain', 'simulated'])(
  'on a %s box, undo takes back a joining before the move',
  async (kind) => {
    const { start, play, roll, tap, undo, says, shown, seated } = await atHome();
    await start(['Ann', 'Bob'], { box: { kind } });
    await says('Ann to roll');
    await roll(4, 4);
    await tap(5);
    await says('Make 8: 3 more');
    await play({ type: 'join', name: 'Cy' });
    expect([shown().game.undo, shown().board.tiles.chosen]).toEqual(['Cy joining', [5]]);
    await undo();
    expect([seated(), shown().board.tiles.chosen]).toEqual([['Ann', 'Bob'], [5]]);
    await tap(3);
    await says('Ann to roll');
  },
);
