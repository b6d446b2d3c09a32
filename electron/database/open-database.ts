import { existsSync } from 'node:fs';
import { requireReadableRows } from './audit.ts';
import { backUp, backupPath, listBackups } from './backups.ts';
import { guardsOfChanges } from './checksums.ts';
import { Connection } from './connection.ts';
import type { DataFolder } from './data-folder.ts';
import { damaged, explainFault, isDamage } from './faults.ts';
import { hasLog, inspect, isSmall } from './inspect.ts';
import { migrate } from './migrate.ts';
import { removeFileSync } from './patient-files.ts';
import type { OpeningProgress } from './queries.ts';
import { prepareIncoming, repair, swapInIncoming } from './replace.ts';
import { MIGRATIONS } from './schema.ts';
import { FILE_HEADER, readWriteAheadLog, startOf } from './write-ahead-log.ts';

/** Of an upgrade's time, about this much goes on checking and copying the old file. */
const BACKUP_SHARE = 0.25;

/** Opens the database of a locked folder for writing, after repairing any damage that shows. */
export async function openDatabase(
  folder: DataFolder,
  migrations = MIGRATIONS,
  onProgress: (progress: OpeningProgress) => void = () => undefined,
): Promise<Connection> {
  const onRepair = (done: number): void => onProgress({ task: 'repair', done });
  if (!existsSync(folder.database)) await create(folder, migrations);
  try {
    // Checking a large file takes a while too.
    if (existsSync(folder.suspect)) onRepair(0);
    return await openIfSound(folder, migrations, (done) => onProgress({ task: 'upgrade', done }));
  } catch (error) {
    if (!isDamage(explainFault(error, folder.database))) throw error;
    if (!(await repair(folder, onRepair))) throw error;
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
  const header = startOf(database, FILE_HEADER.size);
  // A repair would drop whatever it does not know of a newer format. `inspect` refuses such a file.
  if (header.readInt32BE(FILE_HEADER.format) > MIGRATIONS.length) return;
  if (readWriteAheadLog(database).damaged) throw damaged(database, 'its log is damaged');
  if (header.readUInt8(FILE_HEADER.writeVersion) > 2) throw damaged(database);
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
    await prepareIncoming(folder, null, [], migrations);
  }
  swapInIncoming(folder);
}
