// What the steps of a repair share. The salvaged rows are in `main`, and a backup is attached as `backup`.
import type { Connection, Values } from '../connection.ts';
import { columnsOf, type SourceTable } from '../tables.ts';
import type { Losses, SpoiltRow } from './salvage.ts';

export interface Mending {
  readonly db: Connection;
  readonly losses: Losses;
  /** Tells the user, in a sentence, of something that is not as they left it. */
  readonly note: (sentence: string) => void;
  /** How a sentence says that something is as the backup has it. */
  readonly fromBackup: string;
}

/** SQL for `copyFromBackup`: the row's player may have been merged into another since. */
export const PLAYER_TODAY =
  'coalesce((SELECT merged_into FROM main.players WHERE id = old.player), old.player)';

export function spoiltIn({ losses }: Mending, table: SourceTable): SpoiltRow[] {
  return losses.rows.filter((row) => row.table === table);
}

export function hasLosses(mending: Mending, table: SourceTable): boolean {
  return mending.losses.pagesOf.has(table) || spoiltIn(mending, table).length > 0;
}

/** Copies the rows that are lacking here, and returns them. `changed` has SQL for any column to alter. */
export function copyFromBackup(
  db: Connection,
  table: SourceTable,
  where: string,
  values: Values = {},
  changed: Readonly<Record<string, string>> = {},
): unknown[] {
  const columns = columnsOf(table).map((column) => changed[column] ?? `old.${column}`);
  return db.rows(
    `INSERT OR IGNORE INTO main.${table} SELECT ${columns.join()} FROM backup.${table} AS old
     WHERE ${where} RETURNING *`,
    values,
  );
}

/** The first column of each row. */
export function listOf<Item>(db: Connection, sql: string, values: Values = {}): Item[] {
  return db.rows(sql, values).map((row) => Object.values(row as object)[0] as Item);
}

export function momentOf(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
