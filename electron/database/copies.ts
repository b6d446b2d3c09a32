// Copies of a database, and work on those that are not yet in use.
import { Connection, reading } from './connection.ts';
import { migrate } from './migrate.ts';
import { MIGRATIONS } from './schema.ts';

/** One self-contained file, from one moment. Writes to `source` go on meanwhile. */
export function copyDatabase(source: string, path: string): void {
  reading(source, (db) => db.run('VACUUM INTO :path', { path }));
}

/** Makes a database of today's format at `draft`: a copy of `source`, or an empty one. */
export async function copyUpToDate(
  source: string | null,
  draft: string,
  migrations = MIGRATIONS,
): Promise<void> {
  if (source !== null) copyDatabase(source, draft);
  const db = openDraft(draft);
  try {
    await migrate(db, migrations);
  } finally {
    db.close();
  }
}

/** Foreign keys are not enforced, so rows can come in any order. */
export function withDraft<Result>(draft: string, work: (db: Connection) => Result): Result {
  const db = openDraft(draft);
  try {
    return work(db);
  } finally {
    db.close();
  }
}

/** A draft that fails is thrown away, and one that doesn't is flushed as a whole. */
function openDraft(draft: string): Connection {
  const db = new Connection(draft, 'write');
  db.script('PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY; PRAGMA foreign_keys = OFF');
  return db;
}
