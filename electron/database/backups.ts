// Copies of the database: making one, and keeping the automatic ones few, recent and sound.
import { mkdirSync, readdirSync, renameSync, rmSync, statfsSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { reading } from './connection.ts';
import { stampedTime, timeStamp, type DataFolder } from './data-folder.ts';
import { eveningOf, monthOf } from './evenings.ts';
import { explainFault, faultOf } from './faults.ts';
import { hasLog, inspect } from './inspect.ts';
import type { Backup } from './queries.ts';
import { MIGRATIONS } from './schema.ts';
import { StoreError } from './store-error.ts';
import { DRAFT_ENDING, writeWhole } from './whole-file.ts';

const INTERVAL_MS = 30 * 60_000;
const KEPT = { latest: 3, evenings: 5, months: 6 };
/** A backup must never take the room that the next roll needs. */
const SPARE_BYTES = 50_000_000;
const ROTATING = 'auto';

/** One self-contained file, from one moment. Writes to `source` go on meanwhile. */
export function copyDatabase(source: string, path: string): void {
  reading(source, (db) => db.run('VACUUM INTO :path', { path }));
}

/** Fails, and leaves `path` as it was, if the database is damaged. */
export function backUp(folder: DataFolder, path: string, migrations = MIGRATIONS): Promise<void> {
  return writeWhole(path, (draft) => {
    inspect(folder.database, 'contents', migrations);
    copyDatabase(folder.database, draft);
  });
}

export function backupPath(folder: DataFolder, label: string, now: number): string {
  mkdirSync(folder.backups, { recursive: true });
  return join(folder.backups, `${label}-${timeStamp(now)}.db`);
}

/** Newest first. */
export function listBackups(folder: DataFolder): Backup[] {
  return filesIn(folder.backups)
    .filter((name) => name.endsWith('.db'))
    .map((name) => ({ path: join(folder.backups, name), takenAt: stampedTime(name) }))
    .filter(({ takenAt }) => !Number.isNaN(takenAt))
    .sort((a, b) => b.takenAt - a.takenAt);
}

/** Adds the latest good backup to an error that one would mend. */
export function offerBackup(error: unknown, folder: DataFolder): unknown {
  if (!(error instanceof StoreError) || !['damaged', 'newer'].includes(error.kind)) return error;
  return new StoreError(error.kind, error.message, listBackups(folder).find(isGood));
}

export function backupIsDue(folder: DataFolder, now: number): boolean {
  // A backup dated in the future was made under a wrong clock, and must not delay new ones.
  const latest = listBackups(folder).find(({ takenAt }) => takenAt <= now);
  if (!latest) return true;
  const changedAt = statSync(hasLog(folder.database) ? folder.log : folder.database).mtimeMs;
  return changedAt > latest.takenAt && now - latest.takenAt >= INTERVAL_MS;
}

/** Old backups go only once the new one is known to be sound. */
export async function backUpAndRotate(folder: DataFolder, now: number): Promise<void> {
  try {
    for (const name of filesIn(folder.backups)) {
      if (name.endsWith(DRAFT_ENDING)) rmSync(join(folder.backups, name));
    }
    requireRoom(folder);
    await backUp(folder, backupPath(folder, ROTATING, now));
    rotate(folder, now);
  } catch (error) {
    throw explainFault(error, faultOf(error) === 'damaged' ? folder.database : folder.backups);
  }
}

/** After a fresh start it may be the only sound copy of the old games, so it is never rotated away. */
export function keepLatestBackup(folder: DataFolder): void {
  const latest = listBackups(folder).find(isGood);
  if (latest && isRotating(latest)) {
    renameSync(latest.path, backupPath(folder, 'kept', latest.takenAt));
  }
}

function requireRoom(folder: DataFolder): void {
  const { bavail, bsize } = statfsSync(folder.path);
  if (bavail * bsize < statSync(folder.database).size + SPARE_BYTES) {
    throw new StoreError(
      'full',
      `The disk that holds ${folder.backups} is too full for a backup. Free some space.`,
    );
  }
}

function isRotating({ path }: Backup): boolean {
  return basename(path).startsWith(ROTATING);
}

function rotate(folder: DataFolder, now: number): void {
  const rotating = listBackups(folder).filter(
    (backup) => isRotating(backup) && backup.takenAt <= now,
  );
  const kept = new Set([
    ...rotating.slice(0, KEPT.latest),
    ...lastOfEach(rotating, (time) => eveningOf(time).start).slice(0, KEPT.evenings),
    ...lastOfEach(rotating, monthOf).slice(0, KEPT.months),
  ]);
  for (const backup of rotating) if (!kept.has(backup)) rmSync(backup.path);
}

function lastOfEach(backups: Backup[], periodOf: (time: number) => number): Backup[] {
  const periods = Map.groupBy(backups, ({ takenAt }) => periodOf(takenAt));
  return [...periods.values()].flatMap((period) => period.slice(0, 1));
}

function isGood({ path }: Backup): boolean {
  try {
    inspect(path, 'contents');
    return true;
  } catch (error) {
    if (error instanceof StoreError) return false;
    throw error;
  }
}

function filesIn(path: string): string[] {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(path) : [];
}
