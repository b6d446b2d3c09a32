import type { WatchedTable } from '../../../electron/api/tournament-view.ts';

/** Nothing is known of its play unless the scorer taps it in, so its scores are usually typed. */
export function sensesNothing(table: WatchedTable | undefined): boolean {
  return table !== undefined && table.box.onScreen && !table.box.hasTray;
}

/** Both its tiles and its dice are on the screen. */
export function isPlayedOnScreen(table: WatchedTable | undefined): boolean {
  return table !== undefined && table.box.onScreen && table.box.hasTray;
}
