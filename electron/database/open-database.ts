import { existsSync, rmSync, statSync } from 'node:fs';
import { backUp, backupPath, listBackups } from './backups.ts';
import { Connection } from './connection.ts';
import type { DataFolder } from './data-folder.ts';
import { damaged } from './faults.ts';
import { hasLog, inspect } from './inspect.ts';
import { migrate } from './migrate.ts';
import { prepareIncoming, swapInIncoming } from './replace.ts';
import { MIGRATIONS } from './schema.ts';

/** Checking more would slow start-up. Larger files are checked whole by each backup. */
const MOST_BYTES_CHECKED = 2_000_000;

/** Of an upgrade's time, about this much goes on checking and copying the old file. */
const BACKUP_SHARE = 0.25;

/** Opens the database of a locked folder for writing, once it is known to be safe to. */
export async function openDatabase(
  folder: DataFolder,
  migrations = MIGRATIONS,
  onUpgrade: (fraction: number) => void = () => undefined,
): Promise<Connection> {
  if (!existsSync(folder.database)) await create(folder, migrations);

  const small = statSync(folder.database).size <= MOST_BYTES_CHECKED;
  const usualDepth = small ? 'pages' : 'glance';
  const depth = existsSync(folder.suspect) ? 'contents' : usualDepth;
  const format = inspect(folder.database, depth, migrations);
  rmSync(folder.suspect, { force: true });
  rmSync(folder.incoming, { force: true });

  if (format === migrations.length) return connectWriter(folder);

  onUpgrade(0);
  await backUp(folder, backupPath(folder, `format-${format}`, Date.now()), migrations);
  const db = connectWriter(folder);
  try {
    await migrate(db, migrations, (done) => onUpgrade(BACKUP_SHARE + (1 - BACKUP_SHARE) * done));
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

export function connectWriter(folder: DataFolder): Connection {
  const db = new Connection(folder.database, 'write');
  try {
    db.script(`
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = FULL;
      PRAGMA fullfsync = ON;
      PRAGMA journal_size_limit = 8000000;
      PRAGMA temp_store = MEMORY;
    `);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** A database appears whole or not at all, so an empty file always means damage. */
async function create(folder: DataFolder, migrations: readonly string[]): Promise<void> {
  // An incoming file means that a restore was cut off halfway. The swap below finishes it.
  if (!existsSync(folder.incoming)) {
    if (hasLog(folder.database)) throw damaged(folder.database, 'only its log is left');
    if (listBackups(folder).length > 0) throw damaged(folder.database, 'the file is missing');
    await prepareIncoming(folder, null, migrations);
  }
  swapInIncoming(folder);
}
