// Copies of the database: making one, and keeping the automatic ones few, recent and sound.
import { mkdirSync, statfsSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { copyDatabase } from './copies.ts';
import { filesIn, stampedTime, timeStamp, type DataFolder } from './data-folder.ts';
import { eveningOf, monthOf } from './evenings.ts';
import { explainFault, faultOf } from './faults.ts';
import { hasLog, inspect, type Depth } from './inspect.ts';
import { moveFileSync, removeFileSync } from './patient-files.ts';
import type { Backup } from './queries.ts';
import { MIGRATIONS } from './schema.ts';
import { StoreError } from './store-error.ts';
import { writeWhole } from './whole-file.ts';

const INTERVAL_MS = 30 * 60_000;
const KEPT = { latest: 3, evenings: 5, months: 6 };
/** A backup must never take the room that the next roll needs. */
const SPARE_BYTES = 50_000_000;
const QUICK_BYTES = 20_000_000;
const ROTATING = 'auto';

/** Fails, and leaves `path` as it was, if the database is damaged. */
export function backUp(
  folder: DataFolder,
  path: string,
  depth: Depth,
  migrations = MIGRATIONS,
): Promise<void> {
  return writeWhole(path, (draft) => {
    inspect(folder.database, depth, migrations);
    copyDatabase(folder.database, draft);
  });
}

/** The name ends in a number that counts up, since the clock cannot be trusted to. */
export function backupPath(folder: DataFolder, label: string, now: number): string {
  mkdirSync(folder.backups, { recursive: true });
  const number = Math.max(0, ...filesIn(folder.backups).map(numberIn)) + 1;
  return join(folder.backups, `${label}-${timeStamp(now)}-${number}.db`);
}

/** The one that was made last comes first. */
export function listBackups(folder: DataFolder): Backup[] {
  // Version 0.1.0 did not number them. There, a date that is yet to come shows a wrong clock.
  const age = ({ takenAt }: Backup): number => (takenAt > Date.now() ? 0 : takenAt);
  return filesIn(folder.backups)
    .filter((name) => name.endsWith('.db'))
    .map((name) => ({ path: join(folder.backups, name), takenAt: stampedTime(name) }))
    .filter(({ takenAt }) => !Number.isNaN(takenAt))
    .sort((a, b) => numberIn(b.path) - numberIn(a.path) || age(b) - age(a));
}

export function latestGoodBackup(folder: DataFolder): Backup | null {
  return listBackups(folder).find(isGood) ?? null;
}

/** Adds the latest good backup to an error that one would mend. */
export function offerBackup(error: unknown, folder: DataFolder): unknown {
  if (!(error instanceof StoreError) || !['damaged', 'newer'].includes(error.kind)) return error;
  return new StoreError(error.kind, error.message, latestGoodBackup(folder));
}

export function backupIsDue(folder: DataFolder, now: number): boolean {
  const [latest] = listBackups(folder);
  // Neither the copy from before an upgrade nor one made under a wrong clock may delay the next.
  if (!latest || !isRotating(latest) || latest.takenAt > now) return true;
  const changedAt = statSync(hasLog(folder.database) ? folder.log : folder.database).mtimeMs;
  return changedAt > latest.takenAt && now - latest.takenAt >= INTERVAL_MS;
}

/** Whether one can be made at every closing, without holding it up. */
export function backupIsQuick(folder: DataFolder): boolean {
  return statSync(folder.database).size <= QUICK_BYTES;
}

/** Old backups go only once the new one is known to be sound. */
export async function backUpAndRotate(folder: DataFolder, now: number): Promise<void> {
  try {
    requireRoom(folder);
    await backUp(folder, backupPath(folder, ROTATING, now), 'contents');
    rotate(folder);
  } catch (error) {
    throw explainFault(error, faultOf(error) === 'damaged' ? folder.database : folder.backups);
  }
}

/** After a fresh start it may be the only sound copy of the old games, so it is never rotated away. */
export function keepLatestBackup(folder: DataFolder): void {
  const latest = latestGoodBackup(folder);
  if (latest && isRotating(latest)) {
    moveFileSync(
      latest.path,
      join(folder.backups, basename(latest.path).replace(ROTATING, 'kept')),
    );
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

function numberIn(name: string): number {
  return Number(/Z-(\d{1,12})\.db$/.exec(name)?.[1] ?? 0);
}

function rotate(folder: DataFolder): void {
  const rotating = listBackups(folder).filter(isRotating);
  const kept = new Set([
    ...rotating.slice(0, KEPT.latest),
    ...lastOfEach(rotating, (time) => eveningOf(time).start).slice(0, KEPT.evenings),
    ...lastOfEach(rotating, monthOf).slice(0, KEPT.months),
  ]);
  for (const backup of rotating) if (!kept.has(backup)) removeFileSync(backup.path);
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
