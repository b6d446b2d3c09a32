import type { Connection } from './connection.ts';
import { APPLICATION_ID, MIGRATIONS } from './schema.ts';
import { definitionOf, TABLE_NAMES } from './tables.ts';

export function formatOf(db: Connection): number {
  return db.value('PRAGMA user_version') as number;
}

/** Brings the tables and their contents up to date: wholly or, if anything fails, not at all. */
export async function migrate(
  db: Connection,
  migrations: readonly string[],
  onProgress: (fraction: number) => void = () => undefined,
): Promise<void> {
  const format = formatOf(db);
  if (format >= migrations.length) return;
  // It is large, and only one start in the life of a folder needs it.
  const format1 = format === 1 ? await import('./format-1/convert.ts') : null;
  // A new database need not pass through the older formats.
  const isNew = format === 0 && migrations === MIGRATIONS;
  const scripts = isNew ? TABLE_NAMES.flatMap(definitionOf) : migrations.slice(format);
  // Otherwise a table that others refer to could not be rebuilt.
  db.script('PRAGMA foreign_keys = OFF');
  try {
    db.transaction(() => {
      // A write comes first, since SQLite waits for a lock only if nothing has been read yet.
      db.script(`PRAGMA application_id = ${APPLICATION_ID}`);
      for (const script of scripts) db.script(script);
      format1?.convert(db, onProgress);
      db.script(`PRAGMA user_version = ${migrations.length}`);
    });
  } finally {
    db.script('PRAGMA foreign_keys = ON');
  }
}
