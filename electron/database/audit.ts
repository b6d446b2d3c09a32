// Reads every row, and finds those that are damaged.
import { intact } from './checksums.ts';
import type { Connection } from './connection.ts';
import { UNCONVERTED } from './document-kinds.ts';
import { unpack } from './event-rows.ts';
import { DamagedRow } from './faults.ts';
import { parseRulesKey } from './rule-groups.ts';
import { TABLE_NAMES, type SourceTable } from './tables.ts';

/** Any other rules that cannot be read are sound, and have an option of a later version. */
const RULES_OF_FORMAT_1 = `(SELECT user_version FROM pragma_user_version) = 1
  OR 'rules ' || id IN (SELECT key FROM documents WHERE kind = '${UNCONVERTED}')`;

/** Format 1 has no checksums, so its damage shows only when a value is decoded. */
const DECODED: readonly [SourceTable, column: string, where: string, (value: never) => unknown][] =
  [
    ['rule_groups', 'rules', RULES_OF_FORMAT_1, parseRulesKey],
    ['packed_events', 'data', 'true', unpack],
  ];
const JSON_COLUMNS: readonly [SourceTable, string][] = [
  ['seats', 'scores'],
  ['events', 'event'],
  ['documents', 'value'],
  ['logs', 'entry'],
];

export function requireIntactRows(db: Connection): void {
  for (const table of TABLE_NAMES) {
    db.value(`SELECT count(*) FROM ${table} NOT INDEXED WHERE ${intact(table)}`);
  }
}

export function requireReadableRows(db: Connection): void {
  for (const [table, unreadable] of unreadableRows(db)) {
    if (db.value(`SELECT 1 FROM ${table} WHERE ${unreadable}`)) {
      throw new DamagedRow(`A row of ${table} cannot be read.`);
    }
  }
}

/** For each table, SQL that is true of its rows that cannot be read. */
export function unreadableRows(db: Connection): [SourceTable, string][] {
  return [
    ...JSON_COLUMNS.map(([table, column]): [SourceTable, string] => [
      table,
      `${column} IS NOT NULL AND NOT json_valid(${column})`,
    ]),
    ...DECODED.map(([table, column, where, decode]): [SourceTable, string] => {
      const rowids = [];
      const sql = `SELECT rowid AS id, ${column} AS value FROM ${table} WHERE ${where}`;
      for (const row of db.iterate(sql)) {
        const { id, value } = row as { id: number; value: never };
        try {
          decode(value);
        } catch {
          rowids.push(id);
        }
      }
      return [table, `rowid IN (${rowids.join()})`];
    }),
  ];
}
