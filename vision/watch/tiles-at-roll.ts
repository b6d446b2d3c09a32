// Which tiles were open when a roll was thrown, although a hand may have hidden some just then.
import {
  fullBox,
  isSubset,
  NO_TILES,
  sumTiles,
  type Tiles,
} from '../../electron/core/game/tiles.ts';
import type { FoundDie } from '../dice/found-die.ts';
import { sum } from '../numbers.ts';
import type { SeenTiles } from './sight.ts';

/** Nobody reads the dice and flips a tile sooner than this, so an earlier flip is the last move's. */
export const REACTION_MS = 300;
/** How long a roll waits for a hidden tile. */
const LONGEST_WAIT_MS = 4000;
const REMEMBERED_MS = 12_000;
/** No throwing hand hides a tile for this long, so waiting would not show how it stood. */
const UNREADABLE_MS = 2500;

interface Entry extends SeenTiles {
  readonly atMs: number;
}

interface MadeRoll {
  readonly open: Tiles;
  readonly total: number;
  readonly isLone: boolean;
  readonly isSure: boolean;
}

/** A time when a roll was due, and play went on without one. */
export interface Gap {
  readonly open: Tiles;
  readonly fromMs: number;
  readonly toMs: number;
}

export class TilesAtRoll {
  #log: Entry[] = [];
  #lastRoll: MadeRoll | null = null;
  /** The latest that the tiles stood ready for a roll, since the last. */
  #due: { readonly open: Tiles; readonly fromMs: number; toMs: number } | null = null;
  /** When a tile was last seen to flip. */
  flippedAt = -Infinity;

  note(tiles: SeenTiles, atMs: number): void {
    const last = this.#log.at(-1);
    if (last?.open === tiles.open && last.unknown === tiles.unknown) return;
    if (last && last.open !== tiles.open) this.flippedAt = atMs;
    this.#log = [...this.#since(atMs - REMEMBERED_MS), { ...tiles, atMs }];
    const due = this.#due;
    if (due?.toMs === Infinity && due.open === tiles.open) return;
    if (due) due.toMs = Math.min(due.toMs, atMs);
    this.#noteIfDue({ ...tiles, atMs });
  }

  get isMoveOwed(): boolean {
    const [last, now] = [this.#lastRoll, this.#log.at(-1)];
    if (!last?.isSure || last.open !== now?.open) return false;
    // A roll-off is of one die each, and has no moves.
    return now.count > 0 && !(last.isLone && last.open === fullBox(now.count));
  }

  /** Tiles have since gone down, or come up from further back than a change of mind reaches. */
  get gap(): Gap | null {
    const [due, open] = [this.#due, this.#log.at(-1)?.open];
    if (!due || open === undefined || open === due.open) return null;
    const isTurnOver = !isSubset(open, this.#lastRoll?.open ?? open) && isSubset(due.open, open);
    return isTurnOver || isSubset(open, due.open) ? due : null;
  }

  /**
   * Null while it depends on a tile that is still hidden. Otherwise the roll is taken as made.
   * Waiting would show no more of the `doubted` tiles.
   */
  take(
    dice: readonly Pick<FoundDie, 'face' | 'sure'>[],
    stoppedAtMs: number,
    atMs: number,
    doubted = NO_TILES,
  ): Tiles | null {
    const open = this.#openAt(stoppedAtMs, atMs, doubted);
    if (open === null) return null;
    const total = sum(dice.map(({ face }) => face));
    this.#lastRoll = {
      open,
      total,
      isLone: dice.length === 1,
      isSure: dice.every(({ sure }) => sure),
    };
    this.#due = null;
    // A roll that is told late may have been played already.
    const now = this.#log.at(-1);
    if (now) this.#noteIfDue(now);
    return open;
  }

  /** The tiles that have not been seen since a time. */
  hiddenSince(fromMs: number): Tiles {
    return this.#hiddenThrough(fromMs, Infinity);
  }

  /** Dice that were not seen to stop had done so before their move was begun, if they could have. */
  stopBefore(seemingMs: number, earliestMs: number): number {
    const due = this.#due;
    const reactedMs = (due?.toMs ?? Infinity) - REACTION_MS;
    if (!due || reactedMs < earliestMs || reactedMs > seemingMs) return seemingMs;
    return Math.min(seemingMs, Math.max(reactedMs - REACTION_MS, due.fromMs));
  }

  #noteIfDue({ open, unknown, count, atMs }: Entry): void {
    // Tiles count as open until they are first seen.
    if (!this.#lastRoll && unknown !== NO_TILES) return;
    if (open === NO_TILES || !this.#isReady(open, count)) return;
    this.#due = { open, fromMs: atMs, toMs: Infinity };
  }

  #openAt(stoppedAtMs: number, atMs: number, doubted: Tiles): Tiles | null {
    const [first, ...later] = this.#since(stoppedAtMs);
    if (!first) return null;
    const { count } = first;
    let { open, unknown: hidden } = first;
    const unreadable =
      doubted | this.#hiddenThrough(stoppedAtMs - UNREADABLE_MS, stoppedAtMs + REACTION_MS);
    const presumed = this.#readied(open, hidden, count);
    if (isSubset(presumed ^ open, unreadable)) open = presumed;
    for (const entry of later) {
      const isTooLate = entry.atMs > stoppedAtMs + REACTION_MS;
      if (isTooLate && this.#isReady(open, count)) return open;
      // What is uncovered after others have been flipped may have been flipped too.
      const hasGoneOn = isTooLate && ((entry.open ^ open) & ~hidden) !== NO_TILES;
      const readied = hasGoneOn ? this.#readied(open, hidden, count) : open;
      if (readied !== open) return readied;
      const settled = (isTooLate ? hidden : fullBox(count)) & ~entry.unknown;
      open = (open & ~settled) | (entry.open & settled);
      hidden &= entry.unknown;
    }
    const isWorthWaiting = !isSubset(hidden, unreadable) && atMs - stoppedAtMs < LONGEST_WAIT_MS;
    if (isWorthWaiting && !this.#isReady(open, count)) return null;
    return this.#readied(open, hidden, count);
  }

  #hiddenThrough(fromMs: number, toMs: number): Tiles {
    const entries = this.#since(fromMs).filter(({ atMs }, index) => index === 0 || atMs <= toMs);
    return entries.reduce((tiles, { unknown }) => tiles & unknown, ~NO_TILES);
  }

  /** Tiles that cannot be seen are taken to be in order, if there is just one way that they can be. */
  #readied(open: Tiles, hidden: Tiles, count: number): Tiles {
    if (this.#isReady(open, count)) return open;
    const ways: Tiles[] = [];
    for (let flips = hidden; flips > 0; flips = (flips - 1) & hidden) {
      const isMove = isSubset(flips, open) && this.#lastRoll?.isSure === true;
      const isNewTurn = (open ^ flips) === fullBox(count);
      if ((isMove || isNewTurn) && this.#isReady(open ^ flips, count)) ways.push(open ^ flips);
    }
    const [only = open] = ways;
    return ways.length === 1 ? only : open;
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
