// The one thread that writes. It also answers the few small reads that start-up and play need.
import { existsSync, writeFileSync } from 'node:fs';
import { reportProgress } from '../workers/serve.ts';
import { backUpAndRotate, backupIsDue, keepLatestBackup, offerBackup } from './backups.ts';
import { CommitQueue } from './commit-queue.ts';
import { reading, type Connection } from './connection.ts';
import { serveDatabase, workerFolder } from './database-thread.ts';
import * as documents from './documents.ts';
import { drillResults } from './drills.ts';
import { explainFault } from './faults.ts';
import { loadGame, newestUnplayedGame, unfinishedGames } from './game-rows.ts';
import { append, deleteGame, markStudied, replaceGame } from './journal.ts';
import { lockFolder } from './lock.ts';
import { connectWriter, openDatabase } from './open-database.ts';
import {
  addPlayers,
  allPlayers,
  deletePlayer,
  mergePlayers,
  recordDrill,
  renamePlayer,
} from './players.ts';
import type { Backup } from './queries.ts';
import { prepareIncoming, swapInIncoming } from './replace.ts';
import { applyRuling } from './rulings.ts';
import { MIGRATIONS } from './schema.ts';
import { StoreError } from './store-error.ts';
import {
  commitTournament,
  deleteTournament,
  deleteUnplayedGame,
  loadTournament,
  tournamentPeople,
} from './tournaments.ts';

const folder = workerFolder();
let unlock: (() => void) | null = null;
let queue: CommitQueue | null = null;
/** Once damage has been met, nothing more is written. */
let damage: StoreError | null = null;
let hasWritten = false;

function openQueue(): CommitQueue {
  if (!queue) throw new StoreError('unwritable', 'The database is closed. Restart Shutbox.');
  return queue;
}

function write<Args extends unknown[]>(work: (db: Connection, ...args: Args) => void) {
  return (...args: Args): Promise<void> => {
    if (damage) throw damage;
    const writes = openQueue();
    hasWritten = true;
    return writes.add(() => work(writes.db, ...args));
  };
}

function read<Args extends unknown[], Result>(work: (db: Connection, ...args: Args) => Result) {
  return (...args: Args): Result => {
    const writes = openQueue();
    writes.flush();
    return work(writes.db, ...args);
  };
}

function disconnect(): void {
  if (!queue) return;
  const { db } = queue;
  queue.flush();
  queue = null;
  try {
    // Closing the last connection writes the log into the file, unless it is read-only. A damaged
    // file must stay as it is, so a reader outlasts the writer.
    if (damage) {
      reading(folder.database, (last) => {
        last.value('PRAGMA user_version');
        db.close();
      });
    }
  } catch {
    // The file is too damaged for a second connection, so this one just closes.
  } finally {
    db.close();
  }
}

const api = {
  append: write(append),
  replaceGame: write(replaceGame),
  markStudied: write(markStudied),
  applyRuling: write(applyRuling),
  commitTournament: write(commitTournament),
  deleteTournament: write(deleteTournament),
  deleteGame: write(deleteGame),
  deleteUnplayedGame: write(deleteUnplayedGame),
  putDocument: write(documents.putDocument),
  deleteDocument: write(documents.deleteDocument),
  addPlayers: write(addPlayers),
  renamePlayer: write(renamePlayer),
  mergePlayers: write(mergePlayers),
  deletePlayer: write(deletePlayer),
  recordDrill: write(recordDrill),

  loadGame: read(loadGame),
  allPlayers: read(allPlayers),
  drillResults: read(drillResults),
  loadTournament: read(loadTournament),
  tournamentPeople: read(tournamentPeople),
  unfinishedGames: read(unfinishedGames),
  newestUnplayedGame: read(newestUnplayedGame),
  getDocument: read(documents.getDocument),
  listDocuments: read(documents.listDocuments),
};
export type WriterApi = typeof api;

/** For `Database` alone. */
const controls = {
  async open(): Promise<void> {
    try {
      unlock = lockFolder(folder);
      queue = new CommitQueue(await openDatabase(folder, MIGRATIONS, reportProgress));
    } catch (error) {
      throw offerBackup(explainFault(error, folder.database), folder);
    }
  },

  async recover(backup: string | null): Promise<void> {
    unlock = lockFolder(folder);
    if (backup === null) keepLatestBackup(folder);
    await prepareIncoming(folder, backup);
    swapInIncoming(folder);
  },

  /** Stops all writing, and returns the backup to go back to. */
  stopForDamage(message: string): Backup | null {
    if (!damage) {
      damage = offerBackup(new StoreError('damaged', message), folder) as StoreError;
      writeFileSync(folder.suspect, '');
    }
    return damage.backup;
  },

  backupIsDue: (): boolean => !damage && backupIsDue(folder, Date.now()),

  swapInIncoming(): string {
    disconnect();
    try {
      const aside = swapInIncoming(folder);
      damage = null;
      return aside;
    } finally {
      // If the old file has moved and the new one hasn't, the next start finishes the swap.
      if (existsSync(folder.database)) queue = new CommitQueue(connectWriter(folder));
    }
  },

  /** Resolves to the reason, if a backup was due and could not be made. */
  async close(): Promise<string | null> {
    try {
      disconnect();
      // If the app closes before the timer has fired, this is its only backup.
      if (hasWritten && controls.backupIsDue()) await backUpAndRotate(folder, Date.now());
      return null;
    } catch (error) {
      // Every commit is on disk already, so a failed backup is reported and not thrown.
      const fault = explainFault(error, folder.database);
      if (!(fault instanceof StoreError)) throw error;
      if (fault.kind === 'damaged') writeFileSync(folder.suspect, '');
      return fault.message;
    } finally {
      unlock?.();
    }
  },
};
export type WriterControls = typeof controls;

serveDatabase({ ...api, ...controls });
