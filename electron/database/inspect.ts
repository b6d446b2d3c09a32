// Decides, without changing it, whether a file is a sound database that this version can use.
import { statSync } from 'node:fs';
import { requireIntactRows, requireReadableRows } from './audit.ts';
import { reading, type Connection } from './connection.ts';
import { damaged, explainFault, faultOf } from './faults.ts';
import { formatOf } from './migrate.ts';
import { APPLICATION_ID, DEFINITIONS, FIRST_WITH_CHECKSUMS, MIGRATIONS } from './schema.ts';
import { StoreError } from './store-error.ts';

const SMALLEST_PAGE = 512;
/** Checking more would be felt. A larger file is checked in the background. */
const MOST_BYTES_CHECKED = 2_000_000;

/**
 * Each includes those before it. A `glance` takes the same time at any size; `pages` reads them all;
 * `rows` checks each index and checksum; `contents` decodes every value.
 */
const DEPTHS = ['glance', 'pages', 'rows', 'contents'] as const;
export type Depth = (typeof DEPTHS)[number];

/** Returns the file's format, or throws a StoreError. */
export function inspect(path: string, depth: Depth, migrations = MIGRATIONS): number {
  const reaches = (level: Depth): boolean => DEPTHS.indexOf(depth) >= DEPTHS.indexOf(level);
  try {
    // SQLite would take an emptied file for a new database, and delete the log beside it.
    const { size } = statSync(path);
    if (size < SMALLEST_PAGE) throw damaged(path, 'the file is empty or cut short');

    return reading(path, (db) => {
      const format = checkFormat(db, path, migrations.length);
      if (size % (db.value('PRAGMA page_size') as number) !== 0 && !hasLog(path)) {
        throw damaged(path, 'the file is cut short');
      }
      checkTables(db, path, DEFINITIONS[format - 1] ?? []);
      const check = reaches('rows') ? 'integrity_check' : 'quick_check';
      if (reaches('pages') && db.value(`PRAGMA ${check}(1)`) !== 'ok') throw damaged(path);
      if (reaches('rows') && format >= FIRST_WITH_CHECKSUMS) requireIntactRows(db);
      if (reaches('contents')) requireReadableRows(db);
      return format;
    });
  } catch (error) {
    // Damage can make SQLite, or Node's binding, fail in any way.
    const isOfTheFile = !faultOf(error) && (error as NodeJS.ErrnoException).code !== undefined;
    throw isOfTheFile ? damaged(path) : explainFault(error, path);
  }
}

export function isSmall(path: string): boolean {
  return statSync(path).size <= MOST_BYTES_CHECKED;
}

/** A checkpoint that met a full disk can leave half a page, which the log still has whole. */
export function hasLog(path: string): boolean {
  return (statSync(`${path}-wal`, { throwIfNoEntry: false })?.size ?? 0) > 0;
}

function checkFormat(db: Connection, path: string, latest: number): number {
  const format = formatOf(db);
  if (db.value('PRAGMA application_id') !== APPLICATION_ID || format < 1) {
    throw damaged(path, 'the file was not made by Shutbox');
  }
  if (isMisnumbered(db, format)) throw damaged(path, 'its format number is damaged');
  if (format > latest) {
    throw new StoreError(
      'newer',
      `${path} was saved by a newer Shutbox (format ${format}; this one reads up to ${latest}). Update Shutbox, or restore an earlier backup.`,
    );
  }
  return format;
}

/** Each format has a schema of its own. A number that may be a newer one's must be just a bit off. */
function isMisnumbered(db: Connection, number: number): boolean {
  const schema = schemaOf(db);
  const isOfSchema = (definitions: readonly string[]): boolean =>
    schema.length === definitions.length &&
    definitions.every((definition) => schema.some((sql) => sql.startsWith(definition)));
  const format = DEFINITIONS.findIndex(isOfSchema) + 1;
  if (format === 0 || format === number) return false;
  return number <= DEFINITIONS.length || Number.isInteger(Math.log2(format ^ number));
}

function schemaOf(db: Connection): string[] {
  const rows = db.rows("SELECT sql FROM sqlite_schema WHERE name NOT GLOB 'sqlite_*'");
  return rows.map((row) => String((row as { sql: unknown }).sql));
}

/** Every table and index is as it was made, and the first row of each table can be read. */
function checkTables(db: Connection, path: string, definitions: readonly string[]): void {
  const schema = schemaOf(db);
  for (const definition of definitions) {
    const [, type = '', name] = definition.toLowerCase().split(' ', 3);
    if (!schema.some((sql) => sql.startsWith(definition))) {
      throw damaged(path, `its ${type} "${name}" is missing or changed`);
    }
    if (type === 'table') db.value(`SELECT 1 FROM ${name} NOT INDEXED LIMIT 1`);
  }
}
