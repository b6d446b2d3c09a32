// What a capture holds. Files of these are kept by users, so only add to them.
import type { GameEvent } from '../../../core/game/events.ts';
import type { Setup } from '../../../core/game/setup.ts';

/** `at` is the time of day, in milliseconds since 1970. */
interface Timed {
  readonly at: number;
}

/** `clock` is the referee's own, which never jumps, and `events` are what the table ruled. */
interface Judged extends Timed {
  readonly clock: number;
  readonly events: readonly GameEvent[];
}

interface Line extends Timed {
  readonly line: string;
  /** It stands for this many like lines in a row, and is the last of them. */
  readonly count?: number;
}

/** A game is put on the table, with all that had happened in it. */
export interface GameEntry extends Timed {
  readonly type: 'game';
  readonly startedAt: number;
  readonly setup: Setup;
  /** The roll that the box shows next was made before this game came to it, and does not count. */
  readonly firstMeeting: boolean;
  readonly events: readonly GameEvent[];
}

export type LineEntry =
  /** A STATE that was judged (empty for an ordinary box, JSON for a camera), and the kind of warning after it. */
  | (Line & Judged & { readonly type: 'reading'; readonly warning?: string | null })
  /** Any other line from the box, a damaged one, and one to the box. */
  | (Line & { readonly type: 'in' | 'bad' | 'out' });

export type CaptureEntry =
  | GameEntry
  | LineEntry
  /** What the scorer or a computer player did. Dice typed while the tray is busy overrule it. */
  | (Judged & { readonly type: 'scorer'; readonly overrulesTray: boolean })
  /** The referee was told that the box is gone. */
  | (Judged & { readonly type: 'lost' })
  | (Timed & { readonly type: 'note'; readonly text: string });
