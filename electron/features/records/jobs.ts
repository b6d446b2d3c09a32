// Replays one game at a time. It reads the game itself: the longest have some 20,000 events, and
// merely passing those through the main thread would hold up the boxes.
import type { Replay } from '../../api/records-view.ts';
import { Refusal } from '../../core/game/refusal.ts';
import { reading } from '../../database/connection.ts';
import { gameSummary, loadGame } from '../../database/game-rows.ts';
import { serve, workerFolder } from '../../database/database-thread.ts';
import { Reel } from './game-replay.ts';

let current: { readonly id: string; readonly reel: Reel } | null = null;

function load(id: string): Reel {
  const [stored, summary] = reading(workerFolder().database, (db) =>
    db.transaction(() => [loadGame(db, id), gameSummary(db, id)] as const),
  );
  if (!stored || !summary) throw new Refusal('That game is no longer stored.');
  try {
    current = { id, reel: new Reel(stored, summary.result) };
    return current.reel;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(
      `This version of Shutbox cannot replay the game, but its result stands. ${error.message}`,
    );
  }
}

function reelOf(id: string): Reel {
  return current?.id === id ? current.reel : load(id);
}

const api = {
  open: (id: string): Replay => load(id).overview(),
  frame: (id: string, step: number) => reelOf(id).frame(step),
  log: (id: string, page: number) => reelOf(id).logPage(page),
};

export type ReplayApi = typeof api;
serve(api);
