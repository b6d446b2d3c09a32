// What is told about walk-up. Neither view exists while it is off.
import type { PlayerName } from '../core/game/players.ts';
import type { Style } from '../core/walk-up/night.ts';
import type { Prompt, TilesView } from './table-view.ts';

export type { Style };

/** After this long with no key or click, the walk-up screen comes back and the PIN locks. */
export const LEFT_ALONE_MS = 2 * 60_000;

export const STYLE_WORDS: Record<Style, { title: string; summary: string }> = {
  solo: { title: 'Solo goes', summary: 'One at a time, for the best score of the night.' },
  'winner-stays': {
    title: 'Winner stays on',
    summary: 'The next in the queue challenges the winner.',
  },
  'in-turn': { title: 'Everyone in turn', summary: 'Up to eight of the queue play one game.' },
};

export interface BoardLine {
  /** Null for a guest. */
  readonly id: number | null;
  readonly name: string;
  readonly place: number;
  readonly score: number;
}

/** For the window, the TV and the phones. */
export interface WalkUpView {
  readonly style: Style;
  readonly howToPlay: readonly string[];
  /** Those in the game that is being played. A guest is not listed. */
  readonly playing: readonly number[];
  /** Those who play next, if the box is free. */
  readonly called: readonly number[];
  /** In order, without those who are playing. */
  readonly queue: readonly PlayerName[];
  readonly holder: (PlayerName & { readonly wins: number }) | null;
  readonly best: readonly BoardLine[];
  /** A guest's good score, which anyone can put their name to. */
  readonly claim: { readonly game: string; readonly score: number } | null;
  /** The last result, or who lost their place. */
  readonly news: string;
  /** The token of the pass in the QR code. */
  readonly link: string | null;
}

/** For the window and the TV. It changes with every flip between games. */
export interface WalkUpBoxView {
  /** Between games, and in a game where the table's own prompt would ask for a scorer. */
  readonly prompt: Prompt | null;
  /** The wood, between games. */
  readonly tiles: TilesView | null;
  /** What happens, and when, if nobody plays. The seconds that are left follow `text`. */
  readonly countdown: { readonly text: string; readonly at: number } | null;
}
