import { expect, test } from 'vitest';
import { seededRandom } from '../../../electron/core/game/dice.ts';
import { fullBox } from '../../../electron/core/game/tiles.ts';
import { Solver } from '../../../electron/core/solver/solver.ts';
import { TurnSeries } from '../../../electron/core/solver/turn-series.ts';
import { rulesWith } from './games.ts';

test.each([
  {},
  { scoring: 'digits', oneDie: 'after-first-move' },
  { scoring: 'count', move: 'jackpot' },
])('a table that follows another is the very same as one solved afresh: %j', (options) => {
  const tables = new Solver().tablesFor(rulesWith(options));
  const series = new TurnSeries(tables.forScore);
  const random = seededRandom(1);
  const payoffs = tables.graph.scores.map(() => random(3));
  const positions = Array.from({ length: fullBox(9) + 1 }, (_, open) => open);
  const figures = (strategy) => [
    positions.map((open) => strategy.value(open)),
    [...strategy.scoreChances(fullBox(9))],
  ];

  for (let step = 0; step < 40; step++) {
    for (let changes = random(3); changes > 0; changes--) {
      payoffs[random(payoffs.length)] = random(100);
    }
    expect(figures(series.solve(new Float64Array(payoffs)))).toEqual(
      figures(tables.strategyFor(payoffs)),
    );
  }
});
