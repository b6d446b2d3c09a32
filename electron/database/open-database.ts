import { existsSync } from 'node:fs';
import { requireReadableRows } from './audit.ts';
import { backUp, backupPath, latestGoodBackup, listBackups } from './backups.ts';
import { guardsOfChanges } from './checksums.ts';
import { Connection } from './connection.ts';
import type { DataFolder } from './data-folder.ts';
import { damaged, explainFault, isDamage } from './faults.ts';
import { hasLog, inspect, isSmall } from './inspect.ts';
import { migrate } from './migrate.ts';
import { removeFileSync } from './patient-files.ts';
import { prepareIncoming, repair, swapInIncoming } from './replace.ts';
import { MIGRATIONS } from './schema.ts';
import { readWriteAheadLog, startOf } from './write-ahead-log.ts';

/** Of an upgrade's time, about this much goes on checking and copying the old file. */
const BACKUP_SHARE = 0.25;
/** With any later version in this byte of the header, SQLite reads the file but never writes it. */
const WRITE_VERSION = { at: 18, latest: 2 };

/** Opens the database of a locked folder for writing, after repairing any damage that shows. */
export async function openDatabase(
  folder: DataFolder,
  migrations = MIGRATIONS,
  onUpgrade: (fraction: number) => void = () => undefined,
): Promise<Connection> {
  if (!existsSync(folder.database)) await create(folder, migrations);
  try {
    return await openIfSound(folder, migrations, onUpgrade);
  } catch (error) {
    const repaired =
      isDamage(explainFault(error, folder.database)) &&
      (await repair(folder, latestGoodBackup(folder)));
    if (!repaired) throw error;
    return connectWriter(folder);
  }
}

export function connectWriter(folder: DataFolder): Connection {
  const db = connectUnguarded(folder);
  db.script(guardsOfChanges());
  return db;
}

/** What SQLite would not report. It must come before any connection. */
export function checkBytes(database: string): void {
  if (readWriteAheadLog(database).damaged) throw damaged(database, 'its log is damaged');
  const { at, latest } = WRITE_VERSION;
  if (startOf(database, at + 1).readUInt8(at) > latest) throw damaged(database);
}

async function openIfSound(
  folder: DataFolder,
  migrations: readonly string[],
  onUpgrade: (fraction: number) => void,
): Promise<Connection> {
  checkBytes(folder.database);
  const usualDepth = isSmall(folder.database) ? 'pages' : 'glance';
  const depth = existsSync(folder.suspect) ? 'contents' : usualDepth;
  const format = inspect(folder.database, depth, migrations);
  removeFileSync(folder.suspect);
  removeFileSync(folder.incoming);
  if (format < migrations.length) {
    onUpgrade(0);
    await backUp(folder, backupPath(folder, `format-${format}`, Date.now()), 'rows', migrations);
    const db = connectUnguarded(folder);
    try {
      await migrate(db, migrations, (done) => onUpgrade(BACKUP_SHARE + (1 - BACKUP_SHARE) * done));
      requireReadableRows(db);
    } finally {
      db.close();
    }
  }
  return connectWriter(folder);
}

function connectUnguarded(folder: DataFolder): Connection {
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
