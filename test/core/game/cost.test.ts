// Every position of a game is kept for undo, so these count what is kept instead of timing anything.
import { expect, test } from 'vitest';
import { applyEvent, replay } from '../../../electron/core/game/timeline.ts';
import { judge } from '../../../electron/core/referee/referee.ts';
import { NOTHING_SENSED } from '../../../electron/core/referee/reading.ts';
import { setupOf } from './games.ts';
import { restoreReferee } from '../../support/restore-referee.ts';

/** How many fields and list items can be reached from `root`, other than through anything in `seen`. */
function sizeOf(root, seen = new Set()) {
  let size = 0;
  for (const pending = [root]; pending.length > 0;) {
    const value = pending.pop();
    if (typeof value !== 'object' || value === null || seen.has(value)) continue;
    seen.add(value);
    const fields = Object.values(value);
    size += fields.length;
    pending.push(...fields);
  }
  return size;
}

const roll = (...dice) => ({ type: 'roll', dice });
/** It scores 43. */
const SHORT_TURN = [roll(1, 1), { type: 'move', tiles: 0b10 }, roll(1, 1)];

test('sixty corrections in a game of 64 players and 25 rounds add little to it', () => {
  const turns = Array.from({ length: 64 * 25 }, (_, turn) => ({
    type: 'score',
    score: 1 + (turn % 40),
  }));
  const played = replay(setupOf({ rounds: 25, ties: 'shared' }, 64), turns);
  const corrections = Array.from({ length: 60 }, (_, step) => ({
    type: 'correct',
    step,
    score: 45,
  }));
  const corrected = corrections.reduce(applyEvent, played);
  const undone = corrections.reduce(
    (timeline) => applyEvent(timeline, { type: 'undo' }),
    corrected,
  );
  expect(corrected.game.players[0].total).toBe(played.game.players[0].total + 44);
  expect(undone.game).toEqual(played.game);

  // The plays that stand are held twice: as they were first made, and as they are now.
  const size = sizeOf(played);
  expect(size).toBeLessThan(300 * turns.length);
  expect(sizeOf(corrected)).toBeLessThan(2 * size);
  expect(sizeOf(undone)).toBeLessThan(2 * size);
});

/** What a round of turns by hand adds to the referee, and how often it looks at a finished turn. */
function costAfter(turns) {
  const setup = setupOf({ rounds: null, eliminateAbove: 1e9 }, 2);
  let referee = restoreReferee(setup, Array(turns).fill(SHORT_TURN).flat());
  const seen = new Set();
  sizeOf(referee, seen);
  let looks = 0;
  const { fullBlocks, rest } = referee.timeline.game.turns;
  for (const block of [...fullBlocks, rest]) {
    for (const [index, turn] of block.entries()) {
      Object.defineProperty(block, index, { get: () => (looks++, turn) });
    }
  }
  const dice = { type: 'typed-roll', dice: [1, 1] };
  const turn = [{ type: 'reading', reading: NOTHING_SENSED }, dice, { type: 'tap', tile: 2 }, dice];
  for (const input of [...turn, ...turn]) referee = judge(referee, input, 0, () => 0).referee;
  expect(referee.timeline.game.turns.length).toBe(turns + 2);
  return { looks, added: sizeOf(referee, seen) };
}

test('with no limit on rounds, a late turn costs what an early one does', () => {
  expect(costAfter(64 * 150 + 10)).toEqual(costAfter(64 + 10));
});
