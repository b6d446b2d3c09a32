import { expect, test } from 'vitest';
import { diceAllowed, legalMoves, scoreTiles } from '../../../electron/core/game/moves.ts';
import { CHOICES, STANDARD } from '../../../electron/core/game/rules.ts';
import { fullBox, listTiles, tilesOf } from '../../../electron/core/game/tiles.ts';
import { sum, upTo } from '../../support/pencil-game.ts';

const EVERY_ROLL = upTo(6).flatMap((first) => [
  [first],
  ...upTo(6).map((second) => [first, second]),
]);
const CASES = CHOICES.tiles.flatMap((tiles) => CHOICES.move.map((move) => ({ tiles, move })));

test.each(CASES)(
  'on $tiles tiles, "$move" moves equal a brute force for every position and roll',
  (options) => {
    const rules = { ...STANDARD, ...options };
    const sets = Array.from({ length: 2 ** rules.tiles }, (_, bits) => {
      const tiles = upTo(rules.tiles).filter((tile) => (bits >> (tile - 1)) & 1);
      return { bits, size: tiles.length, total: sum(tiles) };
    });
    const wrong = [];
    for (const { bits: open } of sets) {
      const subsets = sets.filter(({ bits }) => (bits & open) === bits);
      for (const dice of EVERY_ROLL) {
        const roll = sum(dice);
        const allowed = subsets.filter(({ size, total }) =>
          rules.move === 'jackpot'
            ? size === 1 && (total === roll || dice.includes(total))
            : total === roll && (rules.move === 'any' || size <= 2),
        );
        const found = legalMoves(rules, open, dice).sort((a, b) => a - b);
        if (found.join() !== allowed.map(({ bits }) => bits).join())
          wrong.push([listTiles(open), dice]);
      }
    }
    expect(wrong).toEqual([]);
  },
);

test.each([
  [[1, 3], 2],
  [[3, 4], 5],
  [[4, 4], 6],
])('on a full box, %j has %i moves', (dice, count) => {
  expect(legalMoves(STANDARD, fullBox(9), dice)).toHaveLength(count);
});

test.each([
  ['sum', [2, 5, 7], 14],
  ['count', [1, 2, 4], 3],
  ['digits', [1, 2, 4], 124],
  ['digits', [3, 10, 12], 31012],
  ['digits', upTo(12), 123456789101112],
  ['digits', [], 0],
])('%s scoring gives %j a score of %i', (scoring, open, score) => {
  expect(scoreTiles({ ...STANDARD, scoring }, tilesOf(open))).toBe(score);
});

test.each([
  ['high-tiles-shut', [1, 2, 3, 4, 5, 6], [1, 7]],
  ['total-six', [1, 2, 3], [1, 6]],
  ['after-first-move', upTo(8), upTo(9)],
  ['only-one-left', [1], [2]],
])('under %s, one die is allowed at %j and not at %j', (oneDie, allowed, refused) => {
  const rules = { ...STANDARD, oneDie };
  expect(diceAllowed(rules, tilesOf(allowed))).toEqual([1, 2]);
  expect(diceAllowed({ ...rules, oneDieForced: true }, tilesOf(allowed))).toEqual([1]);
  expect(diceAllowed({ ...rules, oneDieForced: true }, tilesOf(refused))).toEqual([2]);
});
