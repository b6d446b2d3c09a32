// A move is put together on the phone, out of those that the host has listed, and sent whole.
import { includesAll } from '../../practice/moves.ts';

type Tiles = readonly number[];

/** The tiles that are down after a tap, or null if no move has that tile. */
export function afterTap(moves: readonly Tiles[], down: Tiles, tile: number): Tiles | null {
  if (down.includes(tile)) return down.filter((other) => other !== tile);
  // A tile that does not go with those that are down is a change of mind.
  const tries = [[...down, tile], [tile]];
  return tries.find((tiles) => moves.some((move) => includesAll(move, tiles))) ?? null;
}

export function isWhole(moves: readonly Tiles[], down: Tiles): boolean {
  return moves.some((move) => move.length === down.length && includesAll(move, down));
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
