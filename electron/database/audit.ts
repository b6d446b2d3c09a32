// Reads every row, and finds those that are damaged.
import { intact } from './checksums.ts';
import type { Connection } from './connection.ts';
import { unpack } from './event-rows.ts';
import { DamagedRow } from './faults.ts';
import { parseRulesKey } from './rule-groups.ts';
import { TABLE_NAMES, type SourceTable } from './tables.ts';

/** Format 1 has no checksums, so its damage shows only when a value is decoded. */
const DECODED: readonly [SourceTable, string, (value: never) => unknown][] = [
  ['rule_groups', 'rules', parseRulesKey],
  ['packed_events', 'data', unpack],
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
    ...DECODED.map(([table, column, decode]): [SourceTable, string] => {
      const rowids = [];
      for (const row of db.iterate(`SELECT rowid AS id, ${column} AS value FROM ${table}`)) {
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
