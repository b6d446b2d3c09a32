// Builds a sound database from all that a damaged one still holds, and from a backup for the rest.
import { writeFileSync } from 'node:fs';
import { unreadableRows } from '../audit.ts';
import { latestGoodBackup } from '../backups.ts';
import type { Connection } from '../connection.ts';
import { copyUpToDate, withDraft } from '../copies.ts';
import type { DataFolder } from '../data-folder.ts';
import { faultOf } from '../faults.ts';
import { inspect } from '../inspect.ts';
import { columnsOf, SOURCE_NAMES, type SourceTable } from '../tables.ts';
import { tallyGames } from '../tallies.ts';
import { draftBeside, removeDraft } from '../whole-file.ts';
import { FILE_HEADER, readWriteAheadLog } from '../write-ahead-log.ts';
import { readPages, type Value } from './cells.ts';
import { mendDocuments, mendTournaments } from './documents.ts';
import { mendGames, reseatLatecomers } from './games.ts';
import { listOf, momentOf, type Mending } from './mending.ts';
import { mendPlayers, mendRules } from './references.ts';
import { salvage, type Losses } from './salvage.ts';

/** About how much of a repair's time has gone at the end of each step. The caller then checks the draft. */
const DONE = { searched: 0.45, loaded: 0.55, backupFound: 0.7, mended: 0.85 };

/**
 * Writes it at `draft`, and leaves the damaged file as it is. Returns a sentence for each thing
 * that is not as it was, or null if nothing in the file can be read. No connection to the file may
 * be open in this process, since reading its bytes would drop that connection's locks.
 */
export async function rebuild(
  folder: DataFolder,
  draft: string,
  onProgress: (fraction: number) => void = () => undefined,
): Promise<string[] | null> {
  const backupCopy = draftBeside(draft);
  const load = (file: Buffer): Losses | null =>
    withDraft(draft, (db) => loadRows(db, file, (done) => onProgress(done * DONE.searched)));
  try {
    onProgress(0);
    await copyUpToDate(null, draft);
    const log = readWriteAheadLog(folder.database);
    const file = readPages(folder.database, log.frames);
    const losses = load(file) ?? load(await upgradeFormat1(file, draft));
    if (!losses) return null;
    onProgress(DONE.loaded);

    const backup = latestGoodBackup(folder);
    await copyUpToDate(backup?.path ?? null, backupCopy);
    onProgress(DONE.backupFound);
    const notes: string[] = [];
    if (log.damaged) {
      notes.push(
        'The latest play before Shutbox last stopped may be missing. Check the last game.',
      );
    }
    if (losses.pagesOf.size > 0) {
      const since = backup ? `since ${momentOf(backup.takenAt)} ` : '';
      notes.push(
        `Part of the file cannot be read at all, so games or changes ${since}may be missing.`,
      );
    }
    const fromBackup = `was taken from the backup of ${momentOf(backup?.takenAt ?? 0)}`;
    withDraft(draft, (db) => {
      db.run('ATTACH :path AS backup', { path: backupCopy });
      db.transaction(() => mend({ db, losses, fromBackup, note: (text) => notes.push(text) }));
    });
    onProgress(DONE.mended);
    const isRecovery = (text: string): number => Number(text.includes(fromBackup));
    return notes.sort((a, b) => isRecovery(a) - isRecovery(b));
  } finally {
    removeDraft(backupCopy);
  }
}

function mend(mending: Mending): void {
  const { db } = mending;
  mendDocuments(mending);
  mendRules(mending);
  mendGames(mending);
  mendTournaments(mending);
  mendPlayers(mending);
  reseatLatecomers(db);
  db.run('UPDATE rule_groups SET games = 0');
  tallyGames(db, listOf<number>(db, 'SELECT id FROM games'), 1);
}

/** Null if the file has no sound row. */
function loadRows(
  db: Connection,
  file: Buffer,
  onProgress: (fraction: number) => void,
): Losses | null {
  const inserts = new Map(
    SOURCE_NAMES.map((table) => [
      table,
      `INSERT OR IGNORE INTO ${table} VALUES (${columnsOf(table).fill('?').join()})`,
    ]),
  );
  return db.transaction(() => {
    let count = 0;
    const keep = (table: SourceTable, values: Value[]): void => {
      db.runWith(inserts.get(table) ?? '', values);
      count++;
    };
    const { rows, pagesOf } = salvage(file, keep, onProgress);
    const unreadable = unreadableRows(db).flatMap(([table, where]) => takeOut(db, table, where));
    return count > 0 ? { rows: [...rows, ...unreadable], pagesOf } : null;
  });
}

function takeOut(db: Connection, table: SourceTable, where: string): Losses['rows'] {
  const rows = db.rows(`DELETE FROM ${table} WHERE ${where} RETURNING *`);
  return rows.map((row) => ({ table, values: Object.values(row as Record<string, Value>) }));
}

/**
 * Format 1 has no checksums, so it gives its rows only if SQLite can still copy and upgrade it.
 * Returns the pages of the upgraded file, or none.
 */
async function upgradeFormat1(file: Buffer, draft: string): Promise<Buffer> {
  const [copy, upgraded] = [draftBeside(draft), draftBeside(draft)];
  try {
    // The copy needs no log, and the format number may be what is damaged.
    file.writeUInt8(1, FILE_HEADER.writeVersion);
    file.writeUInt8(1, FILE_HEADER.readVersion);
    file.writeUInt32BE(1, FILE_HEADER.format);
    writeFileSync(copy, file);
    inspect(copy, 'glance');
    await copyUpToDate(copy, upgraded);
    return readPages(upgraded, []);
  } catch (error) {
    if (faultOf(error) === 'full') throw error;
    return Buffer.alloc(0);
  } finally {
    for (const path of [copy, upgraded]) removeDraft(path);
  }
}
