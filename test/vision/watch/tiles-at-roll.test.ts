import { expect, test } from 'vitest';
import { fullBox, tilesOf } from '../../../electron/core/game/tiles.ts';
import { TilesAtRoll } from '../../../vision/watch/tiles-at-roll.ts';

const without = (...shut: number[]) => fullBox(9) & ~tilesOf(shut);

/** A roll of 8 has been made on a full box. */
function afterEight() {
  const log = new TilesAtRoll();
  const note = (atMs: number, shut: number[], hidden: number[] = []) =>
    log.note({ count: 9, open: without(...shut), unknown: tilesOf(hidden) }, atMs);
  note(0, []);
  log.take(8, 100, 300);
  return { log, note };
}

test('a roll waits for the last flip of the move before, which a hand still hides', () => {
  const { log, note } = afterEight();
  note(1000, [5], [3, 4]);
  expect(log.take(6, 2000, 2200)).toBeNull();
  note(2900, [5, 3]);
  expect(log.take(6, 2000, 2900)).toBe(without(5, 3));
});

test('it does not wait once the move before is whole, and later flips are its own', () => {
  const { log, note } = afterEight();
  note(1000, [5, 3], [6]);
  note(2900, [5, 3, 6]);
  expect(log.take(6, 2000, 3000)).toBe(without(5, 3));
});

test('a move that was left unfinished is not finished by a flip after the roll', () => {
  const { log, note } = afterEight();
  note(1000, [5]);
  note(2500, [5], [3]);
  note(2900, [5, 3]);
  expect(log.take(3, 2000, 3000)).toBe(without(5));
});

test('a tile that stays hidden holds a roll up for a few seconds, and later ones not at all', () => {
  const { log, note } = afterEight();
  note(1000, [5], [3]);
  expect(log.take(6, 2000, 5000)).toBeNull();
  expect(log.take(6, 2000, 6000)).toBe(without(5));
  expect(log.take(6, 20_000, 20_200)).toBe(without(5));
});
