// All that goes into and comes out of watching a box. Places are in the picture's pixels.
import type { Tiles } from '../../electron/core/game/tiles.ts';
import type { FoundDie } from '../dice/found-die.ts';
import type { Corners } from '../picture.ts';

/** `small` is said of the box, or of its dice, in the picture. */
export type PictureFault = 'dark' | 'blurred' | 'small' | 'glare';

/** Nothing is read while there is trouble. `lost`: the box is hidden, or has moved too far. */
export const TROUBLES = ['dark', 'lost'] as const;
export type Trouble = (typeof TROUBLES)[number];

/** Why the latest throw was no roll. It stands until the next throw. */
export const BAD_THROWS = ['cocked', 'out-of-tray', 'too-many'] as const;
export type BadThrow = (typeof BAD_THROWS)[number];

export const BOX_KINDS = ['one-row', 'two-rows', 'four-sides'] as const;
export type BoxKind = (typeof BOX_KINDS)[number];
export const ROW_COUNTS: Record<BoxKind, number> = { 'one-row': 1, 'two-rows': 2, 'four-sides': 4 };
export const SIDE_COUNTS: Record<BoxKind, number> = { ...ROW_COUNTS, 'two-rows': 1 };

export function kindOf({ rows, sides }: { rows: number; sides: number }): BoxKind {
  return sides > 1 ? 'four-sides' : rows > 1 ? 'two-rows' : 'one-row';
}

export interface SeenSide {
  /** An unknown tile is as it was last seen. */
  readonly open: Tiles;
  /** Covered, or doubtful. */
  readonly unknown: Tiles;
}

/** It is itself the first side, which on most boxes is the only one. */
export interface SeenTiles extends SeenSide {
  /** On each side. */
  readonly count: number;
  /** Only on a four-sided box: the other three, clockwise. */
  readonly otherSides?: readonly SeenSide[];
}

export interface SightedRoll {
  /** Counts from 1, for each watcher. */
  readonly number: number;
  /** One or two. Any that is not `sure` needs a tap or a new throw. */
  readonly dice: readonly FoundDie[];
  /** The tiles that were open when it was thrown. None in a dice-only set-up. */
  readonly open: Tiles;
  readonly otherSides?: readonly Tiles[];
  readonly stoppedAtMs: number;
}

export interface Sight {
  /** Null in a dice-only set-up. */
  readonly tiles: SeenTiles | null;
  /** It is `cocked` for as long as there is a `badThrow` and nothing moves. */
  readonly tray: 'empty' | 'moving' | 'still' | 'cocked';
  readonly badThrow: BadThrow | null;
  /** Those that lay in the tray when it was last read, whether or not they are a roll. */
  readonly dice: readonly FoundDie[];
  readonly roll: SightedRoll | null;
  /** Where the box is now. */
  readonly corners: Corners;
  /** Where each tile is now, from tile 1, and side after side. */
  readonly tilePlaces: readonly Corners[];
  readonly trouble: Trouble | null;
  /** Something moves or is unsettled. While nothing does, ten pictures a second are enough. */
  readonly busy: boolean;
}

/** A dice-only set-up has no `raise` or `shut`, and only two rows have `shut-front`. */
export type SetUpStep = 'corners' | 'raise' | 'shut-front' | 'shut' | 'throw' | 'done';

/** What keeps a step from ending, other than a fault of the picture. */
export type SetUpHitch =
  /** The corners cross, or lie outside the picture. */
  | 'bad-corners'
  /** A hand is over the box, or something moves. */
  | 'not-still'
  /** Only part of the row has changed. */
  | 'some-tiles-up'
  /** Raised and shut look too much alike from here. */
  | 'tiles-alike'
  /** The row is there, but not how many tiles it has: the user must say. */
  | 'tile-count'
  /** The box or the camera has moved too far: confirm the corners again. */
  | 'box-moved'
  /** The latest throw did not show two dice that could be read. */
  | 'dice-unread';

export type SetUpAction =
  /** Confirms the corners of the box, or of the tray if only dice are read. Begins afresh. */
  | { readonly type: 'corners'; readonly corners: Corners }
  /** It has one row unless this says otherwise. Begins afresh. */
  | { readonly type: 'kind'; readonly kind: BoxKind }
  /** The tiles are all raised already: do not wait for a hand to do it. */
  | { readonly type: 'raised' }
  /** At any step. In a row, from 2 to 12; without it, 9, 10 or 12 are counted. */
  | { readonly type: 'tile-count'; readonly count: number }
  /** Tile 1 is at the other end. At any step once there are `tilePlaces`. */
  | { readonly type: 'swap-ends' }
  /** The first side of a four-sided box is the next one, clockwise. At the same steps. */
  | { readonly type: 'next-side' }
  | { readonly type: 'restart' };

export interface SetUpProgress<SetUp> {
  readonly step: SetUpStep;
  /** Proposed during `corners`, and followed after that. Null before the first picture. */
  readonly corners: Corners | null;
  /** A fault keeps every step after `corners` from ending. */
  readonly faults: readonly PictureFault[];
  readonly hitch: SetUpHitch | null;
  /** From tile 1. Empty until the tiles have been shut. */
  readonly tilePlaces: readonly Corners[];
  readonly tiles: SeenTiles | null;
  /** How many of the two throws have been read, and the dice of the latest. */
  readonly throws: number;
  readonly dice: readonly FoundDie[];
  /** Once the step is `done`. It changes with `swap-ends`, `next-side` and `tile-count`. */
  readonly setUp: SetUp | null;
}
