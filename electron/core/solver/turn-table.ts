import type { TurnGraph } from './turn-graph.ts';

/** What each position is worth to the player who is up. More is always better. */
export interface TurnTable {
  /** Before a roll, with best play from there on. Position 0 is the shut box. */
  readonly toRoll: Float64Array;
  /** When the turn ends there. */
  readonly stuck: Float64Array;
}

/**
 * Solves a whole turn, given what each of `graph.scores` is worth. A move only clears bits, so
 * counting upwards meets every position after all those that it leads to.
 */
export function solveTurn(graph: TurnGraph, payoffs: readonly number[]): TurnTable {
  const { positions, firstRoll, firstMove, leadsTo, scoreIndex } = graph;
  const { 1: oneDie, 2: twoDice } = graph.dice;
  const toRoll = new Float64Array(positions);
  const stuck = new Float64Array(positions);
  toRoll[0] = stuck[0] = payoffs[0] ?? 0;

  let roll = 0;
  let move = 0;
  for (let open = 1; open < positions; open++) {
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
  return { toRoll, stuck };
}
