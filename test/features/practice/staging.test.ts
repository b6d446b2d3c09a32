import { expect, test } from 'vitest';
import { PRESETS } from '../../../electron/core/game/rules.ts';
import { ANN, BOB, practising } from './practising.ts';

const table = 'home';
const score = (score) => ({ type: 'play', play: { type: 'score', score } });

/** Ann and Bob are about to play. `finish` has her win, and says what the records make of it. */
async function contest(game = {}) {
  const practice = await practising();
  const { call, saved, start } = practice;
  const command = (command) => call('table.command', { table, command });
  await start({ seats: [ANN, BOB], hints: 'off', ...game });

  async function records() {
    await saved();
    const { marks } = await call('records.game', { game: practice.table.view.game.id });
    const { rows } = await call('records.leaderboard', {});
    return [
      marks.filter((mark) => /Set up|Same dice/.test(mark)),
      rows.reduce((all, { wins }) => all + wins, 0),
    ];
  }
  function finish() {
    for (const points of [3, 20]) practice.table.command(score(points));
    return records();
  }
  return { ...practice, command, records, finish };
}

test.each([
  ['a position', ({ call }) => call('practice.setUp', { open: [1, 2] })],
  ['a position and roll', ({ call }) => call('practice.setUp', { open: [1, 2], dice: [1, 2] })],
  ['typed dice', ({ command }) => command({ type: 'typed-roll', dice: [1, 2] })],
  [
    'loaded dice',
    async ({ call }) => {
      await call('table.simulator', { table, action: { type: 'load', nextThrow: [1, 2] } });
      await call('table.simulator', { table, action: { type: 'throw', count: 2 } });
    },
  ],
])('a practice game with %s is marked, and wins nothing', async (_, choose) => {
  const game = await contest();
  await choose(game);
  expect(await game.finish()).toEqual([['Set up'], 0]);
});

test('a game left to chance counts, and its replay does not', async () => {
  const game = await contest();
  await expect(game.call('practice.setUp', { open: [12] })).rejects.toThrow('only 9 tiles');
  await game.roll([1, 2]);
  expect(await game.finish()).toEqual([[], 1]);
  await game.call('practice.sameDice', { game: game.table.view.game.id });
  expect(await game.finish()).toEqual([['Same dice'], 1]);
});

test.each([
  ['simulated', [['Set up'], 0]],
  ['plain', [[], 1]],
])('a typed score that ends a game on the %s box', async (kind, expected) => {
  const game = await contest({ box: { kind } });
  game.table.command(score(3));
  await game.command(score(20));
  expect(await game.records()).toEqual(expected);
});

test('the rules of a practice game are kept for the next launch', async () => {
  const rules = PRESETS['three-rounds'];
  const { restart, view } = await contest({ rules });
  await restart();
  expect(view('settings').rules).toEqual({ id: 'three-rounds', name: 'Three rounds', rules });
});
