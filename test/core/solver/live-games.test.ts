// Whatever the scorer does to a game, the solver has a sound answer at every step.
import { expect, test } from 'vitest';
import { seededRandom } from '../../../electron/core/game/dice.ts';
import { applyPlay, startGame } from '../../../electron/core/game/play.ts';
import { Refusal } from '../../../electron/core/game/refusal.ts';
import { sidesOf } from '../../../electron/core/game/standings.ts';
import { advise } from '../../../electron/core/solver/advise.ts';
import { reviewGame } from '../../../electron/core/solver/review.ts';
import { Solver } from '../../../electron/core/solver/solver.ts';
import { expectClose } from './expectations.ts';
import { computerChoice, HIGHEST, join, leave, scores, setupOf, withDice } from './games.ts';

const solver = new Solver();

function randomPlay(game, random) {
  if (random(6) > 0) return withDice(computerChoice(solver, game, 'careless', random), random);
  const rulings = [
    { type: 'skip' },
    { type: 'forfeit' },
    { type: 'set-tiles', open: random(512) },
    join(`Late ${game.players.length}`),
    leave(random(game.players.length)),
    ...scores(1 + random(2), 1 + random(2)),
  ];
  return rulings[random(rulings.length)];
}

function expectSoundAdvice(game) {
  const { options, chances, value, player, goal, caveat } = advise(solver, game);
  expect(options[0].cost).toBe(0);
  expect(goal === 'win').toBe(caveat === null);
  if (!chances) return;
  const bySide = sidesOf(game).map((side) => Math.max(...side.map((member) => chances[member])));
  expectClose([bySide.reduce((sum, chance) => sum + chance), chances[player]], [1, value]);
  expect(chances.filter((chance, at) => game.players[at].status !== 'in' && chance)).toEqual([]);
}

test.each([
  {},
  HIGHEST,
  { rounds: 3 },
  { teams: true, rounds: 2 },
  { rounds: null, eliminateAbove: 7 },
  { rounds: 3, eliminateAbove: 7, shut: 'scores-zero' },
  { stake: 1 },
  { stake: 3, rounds: 2 },
])('under %j', (options) => {
  const random = seededRandom(6);
  for (let games = 0; games < 12; games++) {
    const rules = { ...options, scoring: 'count', firstPlayer: 'roll-off' };
    const setup = setupOf(rules, 2 + 2 * random(2));
    const plays = [];
    let game = startGame(setup);
    while (game.phase.kind !== 'over') {
      expectSoundAdvice(game);
      const play = randomPlay(game, random);
      try {
        game = applyPlay(game, play);
        plays.push(play);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
    const { accounts, series } = reviewGame(solver, setup, plays);
    const numbers = [...accounts.flatMap(Object.values), ...series.flat()];
    expect(numbers.every(Number.isFinite)).toBe(true);
  }
});
