import { fullBox } from '../game/tiles.ts';
import { Strategy } from './strategy.ts';
import { emptyTable, solvePositionsWith, type TurnTable } from './turn-table.ts';

/**
 * Solves one turn for one list of payoffs after another. Neighbouring scores to beat differ in few
 * payoffs, and a position keeps its value unless it can still come to one of those.
 */
export class TurnSeries {
  readonly #table: TurnTable;
  readonly #strategy: Strategy;
  readonly #payoffs: Float64Array;

  constructor(tieBreak: Strategy) {
    const { graph } = tieBreak;
    this.#table = emptyTable(graph);
    this.#strategy = new Strategy(graph, this.#table, tieBreak);
    // No payoff equals NaN, so the first solve is whole.
    this.#payoffs = new Float64Array(graph.scores.length).fill(NaN);
  }

  /** Takes a payoff for each of `graph.scores`. The strategy holds only until the next call. */
  solve(payoffs: Float64Array): Strategy {
    const { graph } = this.#strategy;
    const before = this.#payoffs;
    let shared = fullBox(graph.rules.tiles);
    for (let place = 0; place < before.length; place++) {
      if (payoffs[place] !== before[place]) shared &= graph.sharedTiles[place] ?? 0;
    }
    before.set(payoffs);
    solvePositionsWith(shared, graph, before, this.#table);
    this.#strategy.forgetPositionsWith(shared);
    return this.#strategy;
  }
}
