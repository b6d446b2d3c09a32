import { describe, expect, test } from 'vitest';
import { diceAllowed, scoreTiles } from '../../../electron/core/game/moves.ts';
import { fullBox } from '../../../electron/core/game/tiles.ts';
import { advise } from '../../../electron/core/solver/advise.ts';
import { Solver } from '../../../electron/core/solver/solver.ts';
import { bruteScore, bruteShut, bruteTurn } from './brute-force.ts';
import { expectClose } from './expectations.ts';
import { EACH_OPTION, gameOf, HIGHEST, rulesWith, sampleOfRules } from './games.ts';

const solver = new Solver();
const solo = (options, goal) => advise(solver, gameOf(options, 1), goal).value;

describe('published figures', () => {
  test('the chance to shut under standard rules', () => {
    expect(solo({}, 'shut').toFixed(13)).toBe('0.0976137161704');
    expect(solo({}, 'shut')).toBeCloseTo(956177159 / 9795520512, 15);
  });

  test.each([
    [{ oneDie: 'never' }, 'shut', '0.071432'],
    [{ oneDie: 'never' }, 'score', '11.157508444'],
    [{ oneDie: 'total-six' }, 'shut', '0.0976137161704'],
    [{}, 'score', '11.009209'],
    [{ oneDie: 'total-six' }, 'score', '11.021121'],
    [{ oneDieForced: true }, 'shut', '0.074223'],
  ])('%j, %s: %s', (options, goal, figure) => {
    expect(solo(options, goal).toFixed(figure.split('.')[1].length)).toBe(figure);
  });

  test('the first of two players, with one die forced at a total of six', () => {
    const game = gameOf({ oneDie: 'total-six', oneDieForced: true }, 2);
    expect(advise(solver, game).value.toFixed(6)).toBe('0.502810');
  });
});

test.each([...EACH_OPTION, ...sampleOfRules(8, 1)])(
  'every position agrees with the brute force under %j',
  (options) => {
    const rules = rulesWith(options);
    const { forScore, forShut } = solver.tablesFor(rules);
    const positions = Array.from({ length: fullBox(rules.tiles) }, (_, index) => index + 1);
    const choices = positions.filter((open) => open < 200 && diceAllowed(rules, open).length > 1);

    for (const [strategy, brute] of [
      [forScore, bruteScore(rules)],
      [forShut, bruteShut(rules)],
    ]) {
      expectClose(
        positions.map((open) => strategy.value(open)),
        positions.map((open) => brute.toRoll(open)[0]),
      );
      expectClose(
        choices.flatMap((open) => [1, 2].map((count) => strategy.diceValue(open, count))),
        choices.flatMap((open) => [1, 2].map((count) => brute.withDice(open, count)[0])),
      );
    }
  },
);

test.each([{}, HIGHEST, { oneDie: 'after-first-move' }, { move: 'jackpot', scoring: 'count' }])(
  'equally good choices are settled as the brute force settles them under %j',
  (options) => {
    // Only passing a mark pays, so many choices are equal, and they show in how the scores fall.
    const rules = rulesWith(options);
    const tables = solver.tablesFor(rules);
    const { scores } = tables.graph;
    const mark = scores[scores.length >> 1];
    const payoff = (score) => Number(tables.scoreSign * (score - mark) > 0);
    const ending = (open) => {
      const score = scoreTiles(rules, open);
      return [payoff(score), ...scores.map((other) => Number(other === score))];
    };
    expectClose(
      tables.strategyFor(scores.map(payoff)).scoreChances(fullBox(9)),
      bruteTurn(rules, ending, 0, bruteScore(rules)).toRoll(fullBox(9)).slice(1),
    );
  },
);
