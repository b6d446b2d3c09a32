import { sumDice, type Dice, type DiceCount } from './dice.ts';
import type { Rules } from './rules.ts';
import {
  countTiles,
  fullBox,
  isSubset,
  listTiles,
  MAX_TILE,
  sumTiles,
  tileBit,
  type Tiles,
} from './tiles.ts';

const MAX_ROLL = 12;

/** Every set of tiles up to `highest` that adds up to `sum`, those with the highest tiles first. */
function setsAddingUpTo(sum: number, highest: number): Tiles[] {
  if (sum === 0) return [0];
  const sets: Tiles[] = [];
  for (let tile = Math.min(sum, highest); tile >= 1; tile--) {
    for (const rest of setsAddingUpTo(sum - tile, tile - 1)) sets.push(tileBit(tile) | rest);
  }
  return sets;
}

const ANY_TILES = Array.from({ length: MAX_ROLL + 1 }, (_, sum) => setsAddingUpTo(sum, MAX_TILE));
const TWO_TILES = ANY_TILES.map((sets) => sets.filter((tiles) => countTiles(tiles) <= 2));

/** The moves that these dice allow on a full box of 12, those with the highest tiles first. */
export function movesOnFullBox(move: Rules['move'], dice: Dice): readonly Tiles[] {
  const sum = sumDice(dice);
  if (move === 'jackpot') return [...new Set([sum, ...dice])].sort((a, b) => b - a).map(tileBit);
  return (move === 'any' ? ANY_TILES : TWO_TILES)[sum] ?? [];
}

export function legalMoves(rules: Rules, open: Tiles, dice: Dice): Tiles[] {
  return movesOnFullBox(rules.move, dice).filter((move) => isSubset(move, open));
}

/** How many dice may be rolled at this position. */
export function diceAllowed(rules: Rules, open: Tiles): readonly DiceCount[] {
  if (!oneDieAllowed(rules, open)) return [2];
  return rules.oneDieForced ? [1] : [1, 2];
}

/** What most people roll when they have the choice: one die once it can cover all that is left. */
export function usualDiceCount(allowed: readonly DiceCount[], open: Tiles): DiceCount {
  return allowed.includes(1) && (sumTiles(open) <= 6 || !allowed.includes(2)) ? 1 : 2;
}

function oneDieAllowed(rules: Rules, open: Tiles): boolean {
  switch (rules.oneDie) {
    case 'high-tiles-shut':
      return isSubset(open, fullBox(6));
    case 'total-six':
      return sumTiles(open) <= 6;
    case 'after-first-move':
      return open !== fullBox(rules.tiles);
    case 'only-one-left':
      return open === tileBit(1);
    case 'never':
      return false;
  }
}

/** What a turn that ends with these tiles open scores. */
export function scoreTiles(rules: Rules, open: Tiles): number {
  switch (rules.scoring) {
    case 'sum':
      return sumTiles(open);
    case 'count':
      return countTiles(open);
    case 'digits':
      return Number(listTiles(open).join(''));
  }
}
