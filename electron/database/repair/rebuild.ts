// Builds a sound database from all that a damaged one still holds, and from a backup for the rest.
import { unreadableRows } from '../audit.ts';
import type { Connection } from '../connection.ts';
import { copyUpToDate, withDraft } from '../copies.ts';
import { faultOf } from '../faults.ts';
import { inspect } from '../inspect.ts';
import type { Backup } from '../queries.ts';
import { FIRST_WITH_CHECKSUMS } from '../schema.ts';
import { columnsOf, SOURCE_NAMES, type SourceTable } from '../tables.ts';
import { tallyGames } from '../tallies.ts';
import { draftBeside, removeDraft } from '../whole-file.ts';
import { readWriteAheadLog } from '../write-ahead-log.ts';
import { readPages, type Value } from './cells.ts';
import { mendDocuments, mendTournaments } from './documents.ts';
import { mendGames, reseatLatecomers } from './games.ts';
import { listOf, momentOf, type Mending } from './mending.ts';
import { mendPlayers, mendRules } from './references.ts';
import { salvage, type Losses } from './salvage.ts';

/**
 * Writes it at `draft`, and leaves the damaged file as it is. Returns a sentence for each thing
 * that is not as it was, or null if nothing in the file can be read. No connection to the file may
 * be open in this process, since reading its bytes would drop that connection's locks.
 */
export async function rebuild(
  damaged: string,
  backup: Backup | null,
  draft: string,
): Promise<string[] | null> {
  const [backupCopy, upgraded] = [draftBeside(draft), draftBeside(draft)];
  try {
    await copyUpToDate(null, draft);
    const log = readWriteAheadLog(damaged);
    const losses =
      withDraft(draft, (db) => loadRows(db, readPages(damaged, log.frames))) ??
      (await loadOlderFormat(damaged, upgraded, draft));
    if (!losses) return null;

    await copyUpToDate(backup?.path ?? null, backupCopy);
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
    const isRecovery = (text: string): number => Number(text.includes(fromBackup));
    return notes.sort((a, b) => isRecovery(a) - isRecovery(b));
  } finally {
    for (const path of [backupCopy, upgraded]) removeDraft(path);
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
function loadRows(db: Connection, file: Buffer): Losses | null {
  const inserts = new Map(
    SOURCE_NAMES.map((table) => [
      table,
      `INSERT OR IGNORE INTO ${table} VALUES (${columnsOf(table).fill('?').join()})`,
    ]),
  );
  return db.transaction(() => {
    let count = 0;
    const { rows, pagesOf } = salvage(file, (table, values) => {
      db.runWith(inserts.get(table) ?? '', values);
      count++;
    });
    const unreadable = unreadableRows(db).flatMap(([table, where]) => takeOut(db, table, where));
    return count > 0 ? { rows: [...rows, ...unreadable], pagesOf } : null;
  });
}

function takeOut(db: Connection, table: SourceTable, where: string): Losses['rows'] {
  const rows = db.rows(`DELETE FROM ${table} WHERE ${where} RETURNING *`);
  return rows.map((row) => ({ table, values: Object.values(row as Record<string, Value>) }));
}

/** Format 1 has no checksums, so it gives its rows only if SQLite can still copy and upgrade it. */
async function loadOlderFormat(
  damaged: string,
  copy: string,
  draft: string,
): Promise<Losses | null> {
  try {
    if (inspect(damaged, 'glance') >= FIRST_WITH_CHECKSUMS) return null;
    await copyUpToDate(damaged, copy);
  } catch (error) {
    if (faultOf(error) === 'full') throw error;
    return null;
  }
  return withDraft(draft, (db) => loadRows(db, readPages(copy, [])));
}
