// The accumulating box: who takes the pot, when each player plays for their own chance of it.
import type { DiceCount } from '../game/dice.ts';
import { diceAllowed, usualDiceCount } from '../game/moves.ts';
import type { Tiles } from '../game/tiles.ts';
import { blend } from './blend.ts';
import { Strategy } from './strategy.ts';

export interface PotTable {
  readonly strategy: Strategy;
  /** By position: the chance of the player to roll, then of each of the others in order. */
  readonly takers: readonly (readonly number[])[];
}

/**
 * A stuck player hands on the very same position, so the choice of dice there depends on itself.
 * It is settled by a number of dice from which nobody gains by departing while the others keep to
 * it. Null if some position has no such number.
 */
export function solvePot(forScore: Strategy, players: number): PotTable | null {
  const { graph } = forScore;
  const toRoll = new Float64Array(graph.positions);
  const stuck = new Float64Array(graph.positions);
  const strategy = new Strategy(graph, { toRoll, stuck }, forScore);
  const takers = [Array.from({ length: players }, (_, place) => Number(place === 0))];
  const table = { strategy, takers };
  toRoll[0] = 1;

  const settlesOn = (open: Tiles, count: DiceCount): boolean => {
    if (graph.dice[count].stuck[open] === 1) return false;
    const chances = takersIfAllRoll(table, open, count);
    takers[open] = chances;
    toRoll[open] = chances[0] ?? 0;
    stuck[open] = chances.at(-1) ?? 0;
    return strategy.bestDice(open) === count;
  };

  for (let open = 1; open < graph.positions; open++) {
    const allowed = diceAllowed(graph.rules, open);
    const usual = usualDiceCount(allowed, open);
    const usualFirst = [usual, ...allowed.filter((count) => count !== usual)];
    if (!usualFirst.some((count) => settlesOn(open, count))) return null;
  }
  return table;
}

function takersIfAllRoll({ strategy, takers }: PotTable, open: Tiles, count: DiceCount): number[] {
  const { firstRoll, dice } = strategy.graph;
  const [first = 0, end = 0] = firstRoll.subarray(open);
  const afterMoves = Array.from(
    { length: end - first },
    (_, offset) => takers[strategy.afterRoll(first + offset)] ?? [],
  );
  const ifMoving = blend(afterMoves, dice[count].chance.subarray(first, end));
  const players = ifMoving.length;
  const stuck = dice[count].stuck[open] ?? 0;

  // Each chance is `ifMoving` plus `stuck` times that of the place before, round a circle. One lap
  // from nothing, scaled up for all further laps, gives the last place's.
  const lap = ifMoving.reduce((before, moving) => moving + stuck * before, 0);
  let chance = lap / (1 - stuck ** players);
  return ifMoving.map((moving) => (chance = moving + stuck * chance));
}
