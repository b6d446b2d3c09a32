import type { Connection } from './connection.ts';
import { APPLICATION_ID } from './schema.ts';

export function formatOf(db: Connection): number {
  return db.value('PRAGMA user_version') as number;
}

/** Runs the scripts that the database hasn't had yet: all of them, or if one fails, none. */
export function migrate(db: Connection, migrations: readonly string[]): void {
  const due = migrations.slice(formatOf(db));
  if (due.length === 0) return;
  db.transaction(() => {
    for (const script of due) db.script(script);
    db.script(`PRAGMA application_id = ${APPLICATION_ID}`);
    db.script(`PRAGMA user_version = ${migrations.length}`);
  });
}
