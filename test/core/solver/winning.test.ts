import { describe, expect, test } from 'vitest';
import { scoreTiles } from '../../../electron/core/game/moves.ts';
import { applyPlay } from '../../../electron/core/game/play.ts';
import { fullBox, tileBit } from '../../../electron/core/game/tiles.ts';
import { advise } from '../../../electron/core/solver/advise.ts';
import { reviewGame } from '../../../electron/core/solver/review.ts';
import { Solver } from '../../../electron/core/solver/solver.ts';
import { bestAndHolders, brutePot, bruteWin } from './brute-force.ts';
import { expectClose } from './expectations.ts';
import {
  EACH_OPTION,
  gameOf,
  HIGHEST,
  join,
  leave,
  open,
  roll,
  rulesWith,
  sampleOfRules,
  scores,
  setupOf,
} from './games.ts';

const solver = new Solver();
const chancesIn = (game) => advise(solver, game).chances;
const COUNT = { scoring: 'count' };
const SKIP = { type: 'skip' };

function expectBruteForce(game, keyOf?) {
  const brute = bruteWin(game, keyOf);
  const { open, dice } = game.phase;
  const expected = dice ? brute.afterThrow(open, dice) : brute.toRoll(open);
  expectClose(chancesIn(game), expected);
  expectClose([advise(solver, game).value], [expected[game.phase.player]]);
}

const totalsOnly = (game) =>
  [game.phase.player, game.rules.rounds && game.round, ...game.players.map((p) => p.total)].join();

describe('winning chances agree with the brute force', () => {
  test.each([...EACH_OPTION, ...sampleOfRules(6, 2)])(
    'for the second of three players under %j',
    (options) => {
      // The first player is stuck on the 4, and the second can beat that, tie it or fall short.
      const first = scores(scoreTiles(rulesWith(options), tileBit(4)));
      expectBruteForce(gameOf(options, 3, first, open(2, 4)));
    },
  );

  test('for two players from the start', () => {
    expectBruteForce(gameOf({}, 2));
  });

  test('for three players from the start', () => {
    expectBruteForce(gameOf(COUNT, 3));
  });

  test.each([{}, HIGHEST])('for four players from the start under %j', (options) => {
    expectBruteForce(gameOf({ ...COUNT, ...options }, 4), bestAndHolders);
  });

  test.each([
    ['with a roll standing', gameOf({}, 3, scores(9), open(1, 4, 5, 8), roll(4, 5))],
    ['against two who share the lead', gameOf({}, 4, scores(5, 5), open(2, 3, 5))],
    ['for the last of twelve', gameOf({}, 12, scores(9, 7, 8, 7, 20, 7, 9, 30, 11, 12, 13))],
    ['after a shut that scores zero', gameOf({ shut: 'scores-zero' }, 3, scores(0), open(1, 2))],
    ['once the leader has left', gameOf({}, 4, scores(2, 6), leave(0), open(2, 4))],
    ['after a skip', gameOf({}, 3, SKIP, scores(6), open(2, 4))],
    ['in a play-off', gameOf({}, 4, scores(7, 9, 7, 7, 4), open(1, 3))],
    ['in the last of two rounds', gameOf({ rounds: 2 }, 3, scores(5, 9, 12, 8), open(1, 3, 4))],
    ['with a latecomer', gameOf({ rounds: 2 }, 2, scores(5, 9), join(2), scores(8), open(1, 3, 4))],
    [
      'in a last round with elimination',
      gameOf({ rounds: 2, eliminateAbove: 12 }, 4, scores(5, 9, 20, 12, 8), open(1, 3, 4)),
    ],
    ['for teams', gameOf({ ...COUNT, teams: true }, 4, scores(3), open(1, 2, 3))],
    ['for teams after a skip', gameOf({ ...COUNT, teams: true }, 4, scores(3), SKIP, open(1, 2))],
    ['in a play-off of teams', gameOf({ teams: true }, 4, scores(3, 4, 5, 4, 6, 5), open(1, 3))],
    [
      'for a team whose player left after the last turn',
      gameOf({ teams: true }, 4, scores(3, 4), leave(0), open(1, 3)),
    ],
  ])('%s', (_, game) => {
    expectBruteForce(game);
  });

  test.each([
    ['over two rounds', gameOf({ ...COUNT, rounds: 2 }, 2, open(1, 2))],
    ['over two rounds, scoring by sum', gameOf({ rounds: 2 }, 2, scores(9), open(1, 4))],
    [
      'over rounds where the highest wins',
      gameOf({ ...COUNT, ...HIGHEST, rounds: 2 }, 2, scores(4), open(1, 2, 3)),
    ],
    [
      'with a gap that only a shut can close',
      gameOf({ ...COUNT, rounds: 4 }, 2, scores(9, 1, 9, 1, 1), open(1, 2)),
    ],
    ['until one is out', gameOf({ ...COUNT, rounds: null, eliminateAbove: 3.5 }, 2)],
    [
      'until one is out or the rounds end',
      gameOf({ ...COUNT, shut: 'scores-zero', rounds: 3, eliminateAbove: 2 }, 2, scores(1)),
    ],
    [
      'for the two who are left of three',
      gameOf({ ...COUNT, rounds: null, eliminateAbove: 4 }, 3, scores(2, 7, 3), SKIP),
    ],
  ])('for two players %s', (_, game) => {
    expectBruteForce(game, totalsOnly);
  });

  test.each([
    [{}, 2],
    [{}, 5],
    [{ move: 'jackpot', oneDie: 'never' }, 3],
    [{ oneDie: 'after-first-move' }, 2],
    [{ oneDie: 'total-six', oneDieForced: true, move: 'two-tiles' }, 4],
  ])('for a pot under %j among %i', (options, players) => {
    const game = gameOf({ ...options, stake: 1 }, players);
    const expected = brutePot(rulesWith(options), players)(fullBox(9));
    expectClose(chancesIn(game), expected);
  });
});

describe('a roll-off', () => {
  const ROLL_OFF = { firstPlayer: 'roll-off' };

  test('begins even', () => {
    expectClose(chancesIn(gameOf(ROLL_OFF, 3)), [1 / 3, 1 / 3, 1 / 3]);
  });

  test.each([[[]], [[4]], [[4, 4]], [[2, 5, 5]], [[6, 1, 6, 2, 3]]])(
    'after %j is worth the mean of what the next die can show',
    (thrown) => {
      const game = gameOf(
        ROLL_OFF,
        4,
        thrown.map((die) => roll(die)),
      );
      const next = [1, 2, 3, 4, 5, 6].map((die) => chancesIn(applyPlay(game, roll(die))));
      const mean = game.players.map((_, at) => next.reduce((sum, list) => sum + list[at] / 6, 0));
      expectClose(chancesIn(game), mean);
    },
  );

  test('gives its winner the chances of the first seat', () => {
    const [first, second, third] = chancesIn(gameOf({}, 3));
    const game = gameOf(ROLL_OFF, 3, roll(2), roll(6), roll(1));
    expectClose(chancesIn(game), [third, first, second]);
  });
});

test.each([
  [setupOf({}, 3), scores(9, 0), [0, 1, 0]],
  [setupOf({ ties: 'shared' }, 3), scores(4, 9, 4), [0.5, 0, 0.5]],
  [setupOf({ teams: true }, 4), scores(4, 9, 4, 9), [1, 0, 1, 0]],
])('a finished game has its result for chances (%#)', (setup, plays, expected) => {
  expect(reviewGame(solver, setup, plays).series.at(-1)).toEqual(expected);
});
