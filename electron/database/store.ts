// The way in to the saved data. SQLite is loaded only by the worker threads.
import { resolve } from 'node:path';
import type { Store, StoreWatcher } from './interface.ts';
import { Threads } from './database.ts';

export type { Store };

/** The first look comes well after start-up. */
const BACKUP_CHECK_MS = 60_000;

/** Takes the folder for this process, making it if need be. Rejects with `StoreError`. */
export async function openStore(dataDir: string, watcher?: StoreWatcher): Promise<Store> {
  const threads = new Threads(resolve(dataDir), watcher);
  try {
    await threads.writer.open();
  } catch (error) {
    await Promise.allSettled([threads.close()]);
    throw error;
  }
  const backupTimer = setInterval(() => void backUpIfDue(threads, watcher), BACKUP_CHECK_MS);

  return {
    append: (entry) => threads.onWriter((writer) => writer.append(entry)),
    replaceGame: (game) => threads.onWriter((writer) => writer.replaceGame(game)),
    releaseGames: (id) => threads.onWriter((writer) => writer.releaseGames(id)),
    loadGame: (id) => threads.onWriter((writer) => writer.loadGame(id)),
    unfinishedGames: () => threads.onWriter((writer) => writer.unfinishedGames()),
    newestUnplayedGame: () => threads.onWriter((writer) => writer.newestUnplayedGame()),
    deleteGame: (id) => threads.onWriter((writer) => writer.deleteGame(id)),

    getDocument: (...args) => threads.onWriter((writer) => writer.getDocument(...args)),
    putDocument: (...args) => threads.onWriter((writer) => writer.putDocument(...args)),
    listDocuments: (kind) => threads.onWriter((writer) => writer.listDocuments(kind)),
    deleteDocument: (...args) => threads.onWriter((writer) => writer.deleteDocument(...args)),
    appendLog: (...args) => threads.onWriter((writer) => writer.appendLog(...args)),
    readLog: (...args) => threads.onWriter((writer) => writer.readLog(...args)),
    deleteLog: (...args) => threads.onWriter((writer) => writer.deleteLog(...args)),

    suggestPlayers: (prefix) => threads.onReader((reader) => reader.suggestPlayers(prefix)),
    listPlayers: (query) => threads.onReader((reader) => reader.listPlayers(query)),
    player: (id) => threads.onReader((reader) => reader.player(id)),
    renamePlayer: (...args) => threads.onWriter((writer) => writer.renamePlayer(...args)),
    mergePlayers: (...args) => threads.onWriter((writer) => writer.mergePlayers(...args)),
    deletePlayer: (id) => threads.onWriter((writer) => writer.deletePlayer(id)),

    history: (query) => threads.onReader((reader) => reader.history(query)),
    gameSummary: (id) => threads.onReader((reader) => reader.gameSummary(id)),
    ruleGroups: (player) => threads.onReader((reader) => reader.ruleGroups(player)),
    playerStatistics: (...args) => threads.onReader((reader) => reader.playerStatistics(...args)),
    leaderboard: (query) => threads.onReader((reader) => reader.leaderboard(query)),

    exportCsv: (path) => threads.longJob((files) => files.exportCsv(resolve(path))),
    exportJson: (path) => threads.longJob((files) => files.exportJson(resolve(path))),
    backUp: (path) => threads.longJob((files) => files.backUp(resolve(path))),
    listBackups: () => threads.onReader((reader) => reader.listBackups()),
    restore: (path) => threads.restore(resolve(path)),

    close() {
      clearInterval(backupTimer);
      return threads.close();
    },
  };
}

/**
 * For a folder that `openStore` refused. Moves its database aside, under a dated name, and puts a
 * backup or an empty database in its place. A backup that is no good is refused, and nothing moves.
 */
export async function recoverFromBackup(dataDir: string, backupPath: string | null): Promise<void> {
  const threads = new Threads(resolve(dataDir));
  try {
    await threads.writer.recover(backupPath === null ? null : resolve(backupPath));
  } finally {
    await threads.close();
  }
}

async function backUpIfDue(threads: Threads, watcher?: StoreWatcher): Promise<void> {
  try {
    if (await threads.onWriter((writer) => writer.backupIsDue())) {
      await threads.longJob((files) => files.backUpAndRotate());
      watcher?.onBackup(null);
    }
  } catch (error) {
    // The next look tries again.
    watcher?.onBackup((error as Error).message);
  }
}
