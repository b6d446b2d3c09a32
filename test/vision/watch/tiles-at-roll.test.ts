import { expect, test } from 'vitest';
import { fullBox, tilesOf } from '../../../electron/core/game/tiles.ts';
import { TilesAtRoll } from '../../../vision/watch/tiles-at-roll.ts';

const without = (...shut: number[]) => fullBox(9) & ~tilesOf(shut);
const dice = (total: number, sure = true) => [
  { face: 2, sure },
  { face: total - 2, sure },
];

/** A roll of 8 has been made on a full box. */
function afterEight(sure = true) {
  const log = new TilesAtRoll();
  const note = (atMs: number, shut: number[], hidden: number[] = []) =>
    log.note({ count: 9, open: without(...shut), unknown: tilesOf(hidden) }, atMs);
  note(0, []);
  log.take(dice(8, sure), 100, 300);
  return { log, note };
}

test('a roll waits for the last flip of the move before, which a hand still hides', () => {
  const { log, note } = afterEight();
  note(1000, [5], [3, 4]);
  expect(log.take(dice(6), 2000, 2200)).toBeNull();
  note(2900, [5, 3]);
  expect(log.take(dice(6), 2000, 2900)).toBe(without(5, 3));
});

test('it does not wait once the move before is whole, and later flips are its own', () => {
  const { log, note } = afterEight();
  note(1000, [5, 3], [6]);
  note(2900, [5, 3, 6]);
  expect(log.take(dice(6), 2000, 3000)).toBe(without(5, 3));
});

test('a move that was left unfinished is not finished by a flip after the roll', () => {
  const { log, note } = afterEight();
  note(1000, [5]);
  note(2500, [5], [3]);
  note(2900, [5, 3]);
  expect(log.take(dice(3), 2000, 3000)).toBe(without(5));
});

test('a tile that stays hidden holds a roll up for a few seconds, and later ones not at all', () => {
  const { log, note } = afterEight();
  note(1000, [5], [4]);
  expect(log.take(dice(6), 2000, 5000)).toBeNull();
  expect(log.take(dice(6), 2000, 6000)).toBe(without(5));
  expect(log.take(dice(6), 20_000, 20_200)).toBe(without(5));
});

test.each([
  ['the one tile that completes the move is taken for shut', true, [3, 4], [5, 3]],
  ['none is, if there are two ways to complete it', true, [1, 2, 3], [5]],
  ['none is, if the roll was doubtful', false, [3], [5]],
])('of tiles that cannot be read, %s', (_, sure, hidden, shut) => {
  const { log, note } = afterEight(sure);
  note(1000, [5], hidden);
  expect(log.take(dice(6), 5000, 5200)).toBe(without(...shut));
});

test('a tile that is uncovered only after the next flips says nothing of the roll', () => {
  const { log, note } = afterEight();
  note(1000, [5], [3]);
  note(3000, [], [3]);
  note(3200, []);
  expect(log.take(dice(6), 2000, 3200)).toBe(without(5, 3));
});

test('a flip beyond a whole move is a gap in the rolls, and a change of mind is none', () => {
  const { log, note } = afterEight();
  note(1000, [8]);
  note(2000, []);
  expect(log.gap).toBeNull();
  note(3000, [5]);
  note(4000, [5, 3]);
  expect(log.gap).toBeNull();
  note(5000, [5, 3, 9]);
  expect(log.gap).toEqual({ open: without(5, 3), fromMs: 4000, toMs: 5000 });
});

test('a move is owed until a tile is flipped, but not in a roll-off', () => {
  const { log, note } = afterEight();
  expect(log.isMoveOwed).toBe(true);
  note(1000, [8]);
  expect(log.isMoveOwed).toBe(false);
  note(2000, []);
  log.take([{ face: 4, sure: true }], 3000, 3200);
  expect(log.isMoveOwed).toBe(false);
});

test('tiles that prove to be shut when they are first seen are no gap', () => {
  const log = new TilesAtRoll();
  log.note({ count: 9, open: fullBox(9), unknown: fullBox(9) }, 0);
  log.note({ count: 9, open: without(5), unknown: 0 }, 100);
  expect(log.gap).toBeNull();
});
