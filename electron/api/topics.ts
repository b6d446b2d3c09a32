// The state that a caller can subscribe to. It gets a view whole, and then the parts that change.
import * as z from 'zod';
import type { SettingsView, StorageView } from './app-calls.ts';
import type { BoxViews } from './box-calls.ts';
import { command, forDisplays, type Role } from './call.ts';
import type { CameraViews } from './camera-calls.ts';
import type { PracticeViews } from './practice-calls.ts';
import type { Cue, TableSummary, TableView } from './table-view.ts';
import type { TournamentViews } from './tournament-calls.ts';
import type { WatchedTable } from './tournament-view.ts';

export interface Views extends BoxViews, CameraViews, PracticeViews, TournamentViews {
  settings: SettingsView;
  storage: StorageView;
  /** `revision` grows whenever a result, a game in the history or a player changes. */
  records: { readonly revision: number };
  tables: { readonly all: readonly TableSummary[] };
  [table: `table:${string}`]: TableView;
}
export type Topic = keyof Views;

export interface Update {
  readonly topic: Topic;
  /** The parts of the view that changed; null when the view is gone. */
  readonly patch: object | null;
  /** The patch is all of the view. */
  readonly whole?: true;
  readonly cues?: readonly Cue[];
}

const READABLE: Record<Exclude<Role, 'organiser'>, RegExp> = {
  display: /^(storage$|settings$|table:|draw:|phones:)/,
  spectator: /^(table|draw):/,
};

export function mayRead(role: Role, topic: string): boolean {
  return role === 'organiser' || READABLE[role].test(topic);
}

/** As much of an update as the role may see. A spectator learns of no ports and no folders. */
export function visibleTo(role: Role, update: Update): Update {
  const { topic, patch, whole } = update;
  if (role !== 'spectator' || !patch || !topic.startsWith('table:')) return update;
  return { topic, whole, patch: watchedParts(patch) };
}

function watchedParts({ box, game, board }: Partial<TableView>): Partial<WatchedTable> {
  return {
    ...(box && { box: { onScreen: box.onScreen, hasTray: box.hasTray } }),
    ...(game !== undefined && { game: game && { sheet: game.sheet, result: game.result } }),
    ...(board !== undefined && {
      board: board && {
        tiles: board.tiles,
        dice: board.dice,
        prompt: { kind: board.prompt.kind, text: board.prompt.text, subject: board.prompt.subject },
      },
    }),
  };
}

const topics = z.strictObject({ topics: z.array(z.string().max(200)).max(1000).readonly() });

export const topicCalls = {
  /** Each view that exists arrives before the reply. One that does not yet comes when it does. */
  'topics.subscribe': forDisplays(command(topics)),
  'topics.unsubscribe': forDisplays(command(topics)),
};
