// SQLite does not notice a changed bit inside a value, so each row carries a checksum.
import { crc32 } from 'node:zlib';
import { DamagedRow } from './faults.ts';
import { columnsOf, type TableName } from './tables.ts';

/** Events, documents and logs are only ever added, or replaced whole. */
const CHANGED_IN_PLACE: readonly TableName[] = [
  'players',
  'rule_groups',
  'games',
  'seats',
  'tallies',
  'score_tallies',
  'opponent_tallies',
];

/** Takes a table's name, and then a row's values. It is part of the format: never change it. */
export function checksum(...values: unknown[]): number {
  const plain = values.map((value) => (value instanceof Uint8Array ? [crc32(value)] : value));
  return crc32(JSON.stringify(plain)) | 0;
}

/** What `damaged()` does in SQL. */
export function failAsDamaged(): never {
  throw new DamagedRow('A row is not as it was written.');
}

/** SQL that is true of a row that is as it was written, and fails the statement at any other. */
export function intact(table: TableName, row: string = table): string {
  const values = columnsOf(table).map((column) => `${row}.${column}`);
  return `iif(${row}.crc IS checksum('${table}', ${values.join()}), 1, damaged())`;
}

/** For the writer: changing a damaged row would give it a new checksum, and hide the damage. */
export function guardsOfChanges(): string {
  const guard = (table: TableName, change: string): string =>
    `CREATE TEMP TRIGGER guard_${change}_${table} BEFORE ${change} ON main.${table}
     BEGIN SELECT ${intact(table, 'old')}; END;`;
  // A seat that is deleted has just been taken out of the sums.
  return (
    CHANGED_IN_PLACE.map((table) => guard(table, 'update')).join('') + guard('seats', 'delete')
  );
}
