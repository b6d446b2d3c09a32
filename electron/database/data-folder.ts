import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

export interface DataFolder {
  readonly path: string;
  readonly database: string;
  /** SQLite's write-ahead log. After a crash it holds the latest commits. */
  readonly log: string;
  readonly lock: string;
  /** A whole database that is about to take the place of the current one. */
  readonly incoming: string;
  /** Exists once damage has been met, so that the next start checks every page. */
  readonly suspect: string;
  /** Names the draft of a backup or an export that is being saved outside the folder. */
  readonly draftNote: string;
  readonly backups: string;
  readonly setAside: string;
}

export function dataFolder(path: string): DataFolder {
  return {
    path,
    database: join(path, 'shutbox.db'),
    log: join(path, 'shutbox.db-wal'),
    lock: join(path, 'shutbox.lock'),
    incoming: join(path, 'shutbox.incoming'),
    suspect: join(path, 'shutbox.suspect'),
    draftNote: join(path, 'shutbox.saving'),
    backups: join(path, 'backups'),
    setAside: join(path, 'set-aside'),
  };
}

export function filesIn(path: string): string[] {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(path) : [];
}

/** An ISO time without its colons, which Windows allows in no file name. */
export function timeStamp(time: number): string {
  return new Date(time).toISOString().replaceAll(':', '');
}

/** The time stamped into a file name, or NaN. */
export function stampedTime(name: string): number {
  return Date.parse(name.replace(/^.*(\d{4}-\d\d-\d\dT\d\d)(\d\d)([\d.]+Z).*$/, '$1:$2:$3'));
}
