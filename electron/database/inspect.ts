// Decides, without changing it, whether a file is a sound database that this version can use.
import { statSync } from 'node:fs';
import { Connection, reading } from './connection.ts';
import { damaged, explainFault } from './faults.ts';
import { formatOf } from './migrate.ts';
import { APPLICATION_ID, MIGRATIONS } from './schema.ts';
import { StoreError } from './store-error.ts';

const SMALLEST_PAGE = 512;
const SCHEMA_NAMES = "SELECT name, type FROM sqlite_schema WHERE name NOT LIKE 'sqlite%'";

/**
 * Returns the file's format, or throws a StoreError. A `glance` takes the same time at any size;
 * `pages` reads them all; `contents` also checks each index against its table.
 */
export function inspect(
  path: string,
  depth: 'glance' | 'pages' | 'contents',
  migrations = MIGRATIONS,
): number {
  try {
    // SQLite would take an emptied file for a new database, and delete the log beside it.
    const { size } = statSync(path);
    if (size < SMALLEST_PAGE) throw damaged(path, 'the file is empty or cut short');

    return reading(path, (db) => {
      const format = checkFormat(db, path, migrations.length);
      if (size % (db.value('PRAGMA page_size') as number) !== 0 && !hasLog(path)) {
        throw damaged(path, 'the file is cut short');
      }
      checkTables(db, path, migrations.slice(0, format));
      const check = depth === 'pages' ? 'quick_check' : 'integrity_check';
      if (depth !== 'glance' && db.value(`PRAGMA ${check}(1)`) !== 'ok') {
        throw damaged(path, 'the file is damaged');
      }
      return format;
    });
  } catch (error) {
    throw explainFault(error, path);
  }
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
  if (format > latest) {
    throw new StoreError(
      'newer',
      `${path} was saved by a newer Shutbox (format ${format}; this one reads up to ${latest}). Update Shutbox, or restore an earlier backup.`,
    );
  }
  return format;
}

/** Every table and index is there, and the first row of each table can be read. */
function checkTables(db: Connection, path: string, migrations: readonly string[]): void {
  const model = new Connection(':memory:', 'write');
  model.script(`PRAGMA foreign_keys = OFF; ${migrations.join('')}`);
  const expected = model.rows(SCHEMA_NAMES) as { name: string; type: string }[];
  model.close();

  const present = new Set((db.rows(SCHEMA_NAMES) as { name: string }[]).map(({ name }) => name));
  for (const { name, type } of expected) {
    if (!present.has(name)) throw damaged(path, `its ${type} "${name}" is missing`);
    if (type === 'table') db.value(`SELECT 1 FROM ${name} NOT INDEXED LIMIT 1`);
  }
}
