import { listTiles, type Tiles } from '../../core/game/tiles.ts';

/** Longer than a hand stays over a tile to flip it. */
export const UNCLEAR_MS = 4000;

/** Tells the tiles that stay hidden or doubtful from those that a hand is passing over. */
export class UnclearTiles {
  tiles: readonly number[] = [];
  #since = new Map<number, number>();

  note(unknown: Tiles, now: number): void {
    const since = listTiles(unknown).map((tile) => [tile, this.#since.get(tile) ?? now] as const);
    this.#since = new Map(since);
    this.tiles = since.flatMap(([tile, at]) => (now - at >= UNCLEAR_MS ? tile : []));
  }
}
