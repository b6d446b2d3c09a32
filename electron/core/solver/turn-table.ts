import { NO_TILES, type Tiles } from '../game/tiles.ts';
import type { TurnGraph } from './turn-graph.ts';

/** What each position is worth to the player who is up. More is always better. */
export interface TurnTable {
  /** Before a roll, with best play from there on. Position 0 is the shut box. */
  readonly toRoll: Float64Array;
  /** When the turn ends there. */
  readonly stuck: Float64Array;
}

export function emptyTable({ positions }: TurnGraph): TurnTable {
  return { toRoll: new Float64Array(positions), stuck: new Float64Array(positions) };
}

/** Solves a whole turn, given what each of `graph.scores` is worth. */
export function solveTurn(graph: TurnGraph, payoffs: ArrayLike<number>): TurnTable {
  const table = emptyTable(graph);
  solvePositionsWith(NO_TILES, graph, Float64Array.from(payoffs), table);
  return table;
}

/**
 * Solves the positions in which all of `tiles` are open. A move only clears bits, so counting
 * upwards meets every position after all those that it leads to.
 */
export function solvePositionsWith(
  tiles: Tiles,
  graph: TurnGraph,
  payoffs: Float64Array,
  { toRoll, stuck }: TurnTable,
): void {
  const { positions, firstRoll, firstMove, leadsTo, scoreIndex } = graph;
  const { 1: oneDie, 2: twoDice } = graph.dice;
  toRoll[0] = stuck[0] = payoffs[0] ?? 0;

  for (let open = tiles || 1; open < positions; open = (open + 1) | tiles) {
    let roll = firstRoll[open] ?? 0;
    let move = firstMove[roll] ?? 0;
    const payoff = payoffs[scoreIndex[open] ?? 0] ?? 0;
    let withOne = payoff * (oneDie.stuck[open] ?? 0);
    let withTwo = payoff * (twoDice.stuck[open] ?? 0);

    for (const rollsEnd = firstRoll[open + 1] ?? 0; roll < rollsEnd; roll++) {
      let best = toRoll[leadsTo[move++] ?? 0] ?? 0;
      for (const movesEnd = firstMove[roll + 1] ?? 0; move < movesEnd; move++) {
        const value = toRoll[leadsTo[move] ?? 0] ?? 0;
        if (value > best) best = value;
      }
      withOne += best * (oneDie.chance[roll] ?? 0);
      withTwo += best * (twoDice.chance[roll] ?? 0);
    }

    if (!oneDie.allowed[open]) toRoll[open] = withTwo;
    else if (!twoDice.allowed[open]) toRoll[open] = withOne;
    else toRoll[open] = Math.max(withOne, withTwo);
    stuck[open] = payoff;
  }
}
