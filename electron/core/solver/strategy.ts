import type { DiceCount } from '../game/dice.ts';
import { usualDiceCount } from '../game/moves.ts';
import { NO_TILES, type Tiles } from '../game/tiles.ts';
import type { TurnGraph } from './turn-graph.ts';
import type { TurnTable } from './turn-table.ts';

/** Well above the rounding in a solve, so that equal choices are seen to be equal. */
const TOLERANCE = 1e-12;

/** How much better `a` is than `b`; exactly 0 when only rounding parts them. */
export function advantage(a: number, b: number): number {
  return Math.abs(a - b) > TOLERANCE * Math.max(1, Math.abs(a)) ? a - b : 0;
}

/**
 * The choices of a perfect player. Among equally good ones they follow `tieBreak`, which plays for
 * the mean score, and after that shut the highest tiles and roll the usual number of dice.
 */
export class Strategy {
  readonly graph: TurnGraph;
  readonly #table: TurnTable;
  readonly #tieBreak: Strategy | null;
  /** By position: the best number of dice, or 0 until `scoreChances` has reached it. */
  readonly #dice: Uint8Array;
  /** By roll, for the same positions: what the best move leaves. */
  readonly #afterRolls: Int32Array;
  readonly #reached: Float64Array;

  constructor(graph: TurnGraph, table: TurnTable, tieBreak: Strategy | null) {
    this.graph = graph;
    this.#table = table;
    this.#tieBreak = tieBreak;
    this.#dice = new Uint8Array(graph.positions);
    this.#afterRolls = new Int32Array(graph.firstMove.length);
    this.#reached = new Float64Array(graph.positions);
  }

  value(open: Tiles): number {
    return this.#table.toRoll[open] ?? 0;
  }

  stuckValue(open: Tiles): number {
    return this.#table.stuck[open] ?? 0;
  }

  /** What the position is worth to a player who rolls this many dice next. */
  diceValue(open: Tiles, count: DiceCount): number {
    const { firstRoll, dice } = this.graph;
    const { stuck, chance } = dice[count];
    let value = (stuck[open] ?? 0) * this.stuckValue(open);
    for (let roll = firstRoll[open] ?? 0; roll < (firstRoll[open + 1] ?? 0); roll++) {
      value += (chance[roll] ?? 0) * this.value(this.afterRoll(roll));
    }
    return value;
  }

  /** Above 0 if it is better to leave `a` open than `b`, and below 0 if it is worse. */
  compare(a: Tiles, b: Tiles): number {
    const lead = advantage(this.value(a), this.value(b));
    return lead === 0 && this.#tieBreak ? this.#tieBreak.compare(a, b) : lead;
  }

  bestDice(open: Tiles): DiceCount {
    const { dice } = this.graph;
    if (!dice[1].allowed[open]) return 2;
    if (!dice[2].allowed[open]) return 1;
    const lead = advantage(this.diceValue(open, 1), this.diceValue(open, 2));
    if (lead !== 0) return lead > 0 ? 1 : 2;
    return this.#tieBreak?.bestDice(open) ?? usualDiceCount([1, 2], open);
  }

  /** The position that the best move leaves, for one of the graph's rolls. */
  afterRoll(roll: number): Tiles {
    const { firstMove, leadsTo } = this.graph;
    const first = firstMove[roll] ?? 0;
    let best = leadsTo[first] ?? NO_TILES;
    for (let move = first + 1; move < (firstMove[roll + 1] ?? 0); move++) {
      const next = leadsTo[move] ?? NO_TILES;
      if (this.compare(next, best) > 0) best = next;
    }
    return best;
  }

  /** The chance of each of `graph.scores`, for a turn played on from `start`. */
  scoreChances(start: Tiles): Float64Array {
    const { firstRoll, dice, scores, scoreIndex } = this.graph;
    const chances = new Float64Array(scores.length);
    const reached = this.#reached.fill(0);
    const afterRolls = this.#afterRolls;
    reached[start] = 1;

    for (let open = start; open > NO_TILES; open--) {
      const here = reached[open] ?? 0;
      if (here === 0) continue;
      const { stuck, chance } = (this.#dice[open] || this.#choose(open)) === 1 ? dice[1] : dice[2];
      addTo(chances, scoreIndex[open] ?? 0, here * (stuck[open] ?? 0));
      for (let roll = firstRoll[open] ?? 0; roll < (firstRoll[open + 1] ?? 0); roll++) {
        addTo(reached, afterRolls[roll] ?? 0, here * (chance[roll] ?? 0));
      }
    }
    chances[0] = reached[NO_TILES] ?? 0;
    return chances;
  }

  /** The table has changed in the positions in which all of `tiles` are open. */
  forgetPositionsWith(tiles: Tiles): void {
    const dice = this.#dice;
    for (let open = tiles; open < dice.length; open = (open + 1) | tiles) dice[open] = 0;
  }

  #choose(open: Tiles): DiceCount {
    const { firstRoll } = this.graph;
    for (let roll = firstRoll[open] ?? 0; roll < (firstRoll[open + 1] ?? 0); roll++) {
      this.#afterRolls[roll] = this.afterRoll(roll);
    }
    return (this.#dice[open] = this.bestDice(open));
  }
}

function addTo(sums: Float64Array, index: number, amount: number): void {
  sums[index] = (sums[index] ?? 0) + amount;
}
