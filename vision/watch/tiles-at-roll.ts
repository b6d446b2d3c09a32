// Which tiles were open when a roll was thrown, although a hand may have hidden some just then.
import { fullBox, sumTiles, type Tiles } from '../../electron/core/game/tiles.ts';
import type { SeenTiles } from './sight.ts';

/** Nobody reads the dice and flips a tile sooner than this, so an earlier flip is the last move's. */
export const REACTION_MS = 300;
/** How long a roll waits for a hidden tile. */
const LONGEST_WAIT_MS = 4000;
/** A tile that has been hidden for longer than this is not about to be uncovered. */
const REMEMBERED_MS = 12_000;

/** How long a stand may sway. */
const LONGEST_SHAKE_MS = 3000;

interface Entry extends SeenTiles {
  readonly atMs: number;
}

export class TilesAtRoll {
  #log: Entry[] = [];
  #lastRoll: { readonly open: Tiles; readonly total: number } | null = null;
  /** When a tile was last seen to flip. */
  flippedAt = -Infinity;

  note(tiles: SeenTiles, atMs: number): void {
    const last = this.#log.at(-1);
    if (last?.open === tiles.open && last.unknown === tiles.unknown) return;
    if (last && last.open !== tiles.open) this.flippedAt = atMs;
    this.#log = [...this.#since(atMs - REMEMBERED_MS), { ...tiles, atMs }];
  }

  /** Null while it depends on a tile that is still hidden. Otherwise the roll is taken as made. */
  take(total: number, stoppedAtMs: number, atMs: number): Tiles | null {
    const open = this.#openAt(stoppedAtMs, atMs);
    if (open !== null) this.#lastRoll = { open, total };
    return open;
  }

  /** Dice that seemed to move while the picture shook had stopped before their move was begun. */
  stopBefore(seemingMs: number): number {
    const entries = this.#since(seemingMs - LONGEST_SHAKE_MS);
    const ready = entries.findLastIndex(
      ({ open, count, atMs }) => atMs <= seemingMs && this.#isReady(open, count),
    );
    const flip = entries.slice(ready + 1).find(({ open }) => open !== entries[ready]?.open);
    return ready < 0 || !flip ? seemingMs : Math.min(seemingMs, flip.atMs - 2 * REACTION_MS);
  }

  #openAt(stoppedAtMs: number, atMs: number): Tiles | null {
    const [first, ...later] = this.#since(stoppedAtMs);
    if (!first) return null;
    let { open, unknown: hidden } = first;
    for (const entry of later) {
      const isTooLate = entry.atMs > stoppedAtMs + REACTION_MS;
      if (isTooLate && this.#isReady(open, first.count)) return open;
      const settled = (isTooLate ? hidden : fullBox(first.count)) & ~entry.unknown;
      open = (open & ~settled) | (entry.open & settled);
      hidden &= entry.unknown;
    }
    const alwaysHidden = this.#since(atMs - REMEMBERED_MS).reduce(
      (tiles, { unknown }) => tiles & unknown,
      hidden,
    );
    const isWorthWaiting = hidden !== alwaysHidden && atMs - stoppedAtMs < LONGEST_WAIT_MS;
    return isWorthWaiting && !this.#isReady(open, first.count) ? null : open;
  }

  /** Whether the last roll has been played, or a new turn set up, so that no flip can be missing. */
  #isReady(open: Tiles, count: number): boolean {
    const last = this.#lastRoll;
    if (open === fullBox(count)) return last?.open !== open;
    return last !== null && (open & ~last.open) === 0 && sumTiles(last.open & ~open) === last.total;
  }

  /** The entry that stood at a time, and all after it. */
  #since(atMs: number): Entry[] {
    const standing = this.#log.findLastIndex((entry) => entry.atMs <= atMs);
    return this.#log.slice(Math.max(0, standing));
  }
}
