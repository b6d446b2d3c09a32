// For the pool: replays one game at a time. It reads the game itself: the longest have some 20,000
// events, and merely passing those through the main thread would hold up the boxes.
import type { LogEntry, Replay, ReplayFrame } from '../../api/records-view.ts';
import { Refusal } from '../../core/game/refusal.ts';
import { roundsLasted } from '../../core/game/result.ts';
import { requireStored } from '../../core/game/stored-game.ts';
import { replay } from '../../core/game/timeline.ts';
import { readingAtOnce } from '../../database/connection.ts';
import { workerFolder } from '../../database/database-thread.ts';
import { gameSummary, loadGame } from '../../database/game-rows.ts';
import { GameReplay } from './game-replay.ts';

let current: { readonly key: string; readonly replay: GameReplay } | null = null;

/** `opening` counts the times that a game's page was opened. Each reads the game afresh. */
function replayOf(id: string, opening: number): GameReplay {
  const key = `${id} ${opening}`;
  if (current?.key !== key) current = { key, replay: load(id) };
  return current.replay;
}

function load(id: string): GameReplay {
  const [stored, summary] = readingAtOnce(
    workerFolder().database,
    (db) => [requireStored(loadGame(db, id)), requireStored(gameSummary(db, id))] as const,
  );
  try {
    return new GameReplay(stored, summary.result);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(
      `This version of Shutbox cannot replay the game, but its result stands. ${error.message}`,
    );
  }
}

function roundsLastedIn(id: string): number[] {
  const stored = requireStored(readingAtOnce(workerFolder().database, (db) => loadGame(db, id)));
  return roundsLasted(replay(stored.game.setup, stored.events).game);
}

export const jobs = {
  roundsLasted: roundsLastedIn,
  overview: (id: string, opening: number): Replay => replayOf(id, opening).overview(),
  frame: (id: string, opening: number, step: number): ReplayFrame =>
    replayOf(id, opening).frame(step),
  log: (id: string, opening: number, page: number): LogEntry[] =>
    replayOf(id, opening).logPage(page),
};
export type ReplayJobs = typeof jobs;
