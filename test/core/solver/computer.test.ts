import { expect, test } from 'vitest';
import { seededRandom } from '../../../electron/core/game/dice.ts';
import { Refusal } from '../../../electron/core/game/refusal.ts';
import { PRESET_NAMES, PRESETS } from '../../../electron/core/game/rules.ts';
import { COMPUTER_LEVELS } from '../../../electron/core/game/setup.ts';
import { Solver } from '../../../electron/core/solver/solver.ts';
import { computerChoice, gameOf, open, playOut, roll, scores, shutting } from './games.ts';

const solver = new Solver();
const noDraw = () => expect.unreachable('Only a careless computer may draw.');

test.each(PRESET_NAMES)('every level plays %s to its end in every seat', (preset) => {
  const random = seededRandom(1);
  for (let shift = 0; shift < COMPUTER_LEVELS.length; shift++) {
    const levelOf = (player) => COMPUTER_LEVELS[(player + shift) % COMPUTER_LEVELS.length];
    const start = gameOf(PRESETS[preset], preset === 'twelve' ? 2 : 4);
    expect(playOut(solver, start, levelOf, random).game.phase.winners).not.toEqual([]);
  }
});

test('highest-first takes the highest tile where perfect plays to the score', () => {
  const game = gameOf({}, 2, scores(3), open(2, 4, 6, 8), roll(5, 5));
  expect(computerChoice(solver, game, 'highest-first', noDraw)).toEqual(shutting(2, 8));
  expect(computerChoice(solver, game, 'perfect', noDraw)).toEqual(shutting(4, 6));
});

test('highest-first takes one die once it can cover what is left', () => {
  const count = (...tiles) =>
    computerChoice(solver, gameOf({}, 1, open(...tiles)), 'highest-first', noDraw).count;
  expect([count(2, 4), count(3, 4)]).toEqual([1, 2]);
});

test('careless makes every legal choice in time', () => {
  const random = seededRandom(2);
  const variety = (game) =>
    new Set(
      Array.from({ length: 100 }, () =>
        JSON.stringify(computerChoice(solver, game, 'careless', random)),
      ),
    ).size;
  expect(variety(gameOf({}, 1, roll(4, 4)))).toBe(6);
  expect(variety(gameOf({}, 1, open(1, 2)))).toBe(2);
});

test.each(COMPUTER_LEVELS)('%s rolls one die in a roll-off, and nothing after the end', (level) => {
  const rollOff = gameOf({ firstPlayer: 'roll-off' }, 2);
  expect(computerChoice(solver, rollOff, level, noDraw)).toEqual({ kind: 'dice', count: 1 });
  expect(() => computerChoice(solver, gameOf({}, 1, scores(4)), level, noDraw)).toThrow(Refusal);
});
