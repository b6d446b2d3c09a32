import { expect, test } from '@playwright/test';
import { seededRandom } from '../../electron/core/game/dice.ts';
import { applyPlay, startGame } from '../../electron/core/game/play.ts';
import { fullBox } from '../../electron/core/game/tiles.ts';
import { advise } from '../../electron/core/solver/advise.ts';
import { generateDrills } from '../../electron/core/solver/generated-drills.ts';
import { reviewGame } from '../../electron/core/solver/review.ts';
import { Solver } from '../../electron/core/solver/solver.ts';
import { buildTurnGraph } from '../../electron/core/solver/turn-graph.ts';
import { solveTurn } from '../../electron/core/solver/turn-table.ts';
import { bestAndHolders, bruteScore, bruteWin } from '../core/solver/brute-force.ts';
import { gameOf, playOut, roll, rulesWith, setupOf } from '../core/solver/games.ts';
import { median, report, timeEach } from './report.ts';

const time = async (runs, work) => median(await timeEach(runs, work));

// This one runs first, so that its first solve also pays for compiling the solver.
test("four players' winning chances", async () => {
  const game = gameOf({}, 4);
  let chances, expected;
  const runs = await timeEach(21, () => ({ chances } = advise(new Solver(), game)));
  const brute = await time(1, () => (expected = bruteWin(game, bestAndHolders).toRoll(fullBox(9))));
  expect(chances).toEqual(expected.map((chance) => expect.closeTo(chance, 12)));
  report("Four players' winning chances with nothing cached (ms)", [
    { solver: median(runs), goal: 50, 'first in the process': runs[0], 'brute force': brute },
  ]);
});

test('a whole table', async () => {
  const rows = [];
  for (const [options, goal] of [
    [{ tiles: 9 }, 0.1],
    [{ tiles: 12 }, 1],
    [{ tiles: 12, move: 'jackpot' }, 1],
  ]) {
    const rules = rulesWith(options);
    const graph = buildTurnGraph(rules);
    const payoffs = graph.scores.map((score) => -score);
    const start = fullBox(rules.tiles);
    expect(solveTurn(graph, payoffs).toRoll[start]).toBeCloseTo(
      bruteScore(rules).toRoll(start)[0],
      10,
    );
    rows.push({
      rules: JSON.stringify(options),
      solver: await time(1000, () => solveTurn(graph, payoffs)),
      goal,
      'listing the moves, once per rule set': await time(21, () => buildTurnGraph(rules)),
      'brute force': await time(5, () => bruteScore(rules).toRoll(start)),
    });
  }
  report('A whole table, solved afresh each time (ms)', rows);
});

test('the largest games inside the budget', async () => {
  const rows = [];
  for (const [options, players] of [
    [{}, 8],
    [{ tiles: 12 }, 8],
    [{ tiles: 10, scoring: 'digits' }, 8],
    [{ tiles: 10, scoring: 'digits', oneDie: 'after-first-move' }, 8],
    [{ tiles: 12, scoring: 'digits' }, 2],
    [{ rounds: 3 }, 2],
    [{ tiles: 10, rounds: 25 }, 2],
    [{ tiles: 12, rounds: 11 }, 2],
    [{ tiles: 12, rounds: 11, move: 'jackpot' }, 2],
    [{ rounds: null, eliminateAbove: 45 }, 2],
    [{ rounds: null, eliminateAbove: 185 }, 2],
    [{ teams: true }, 64],
    [{ tiles: 12, stake: 1 }, 64],
  ]) {
    const solver = new Solver();
    const game = gameOf(options, players);
    const rolled = applyPlay(game, roll(4, 5));
    rows.push({
      rules: JSON.stringify(options),
      players,
      'nothing cached': await time(1, () => expect(advise(solver, game).goal).toBe('win')),
      'each hint after': await time(21, () => advise(solver, rolled)),
    });
  }
  report('Exact advice at the start of a game (ms)', rows);
});

test('reviews and drills', async () => {
  const rows = [];
  for (const [options, players] of [
    [{}, 4],
    [{ rounds: 25, shut: 'scores-zero' }, 2],
    [{ rounds: 25, shut: 'scores-zero' }, 8],
    [{ rounds: 25, shut: 'scores-zero' }, 64],
  ]) {
    const solver = new Solver();
    const setup = setupOf(options, players);
    const { plays } = playOut(solver, startGame(setup), () => 'highest-first', seededRandom(1));
    rows.push({
      rules: JSON.stringify(options),
      players,
      plays: plays.length,
      'nothing cached': await time(1, () => reviewGame(solver, setup, plays)),
      again: await time(3, () => reviewGame(solver, setup, plays)),
    });
  }
  report('A review (ms)', rows);

  const drills = (tiles) =>
    time(3, (seed) => generateDrills(new Solver(), rulesWith({ tiles }), 10, seed, 'score'));
  report('Ten generated drills (ms)', [
    { '9 tiles': await drills(9), '12 tiles': await drills(12) },
  ]);
});
