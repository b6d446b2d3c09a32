// Puts another database in the place of the current one, which is never deleted.
import { existsSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Refusal } from '../core/game/refusal.ts';
import { copyDatabase } from './backups.ts';
import { Connection } from './connection.ts';
import { timeStamp, type DataFolder } from './data-folder.ts';
import { inspect } from './inspect.ts';
import { migrate } from './migrate.ts';
import { MIGRATIONS } from './schema.ts';
import { StoreError } from './store-error.ts';
import { writeWhole } from './whole-file.ts';

/** Makes the incoming database, in today's format: a copy of a backup, or an empty one. */
export async function prepareIncoming(
  folder: DataFolder,
  backup: string | null,
  migrations = MIGRATIONS,
): Promise<void> {
  if (backup !== null) checkBackup(backup);
  await writeWhole(folder.incoming, async (draft) => {
    if (backup !== null) copyDatabase(backup, draft);
    const db = new Connection(draft, 'write');
    try {
      // A draft that fails is thrown away, and one that doesn't is flushed as a whole.
      db.script('PRAGMA synchronous = OFF');
      await migrate(db, migrations);
      db.script('PRAGMA journal_mode = WAL');
    } finally {
      db.close();
    }
  });
}

/** No connection may be open. Returns the path of the old database. */
export function swapInIncoming(folder: DataFolder): string {
  const aside = join(folder.setAside, timeStamp(Date.now()));
  for (const file of [folder.database, folder.log, `${folder.database}-shm`].filter(existsSync)) {
    mkdirSync(aside, { recursive: true });
    renameSync(file, join(aside, basename(file)));
  }
  renameSync(folder.incoming, folder.database);
  rmSync(folder.suspect, { force: true });
  return join(aside, basename(folder.database));
}

function checkBackup(path: string): void {
  if (!existsSync(path) || !statSync(path).isFile()) {
    throw new Refusal(`There is no file at ${path}. Choose a backup made by Shutbox.`);
  }
  try {
    inspect(path, 'contents');
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    if (error.kind === 'newer') {
      throw new Refusal(`${path} was made by a newer Shutbox. Update Shutbox to restore it.`);
    }
    const reason = error.kind === 'damaged' ? 'is damaged, or no Shutbox backup' : 'cannot be read';
    throw new Refusal(`${path} ${reason}. Nothing has been changed. Choose another backup.`);
  }
}
