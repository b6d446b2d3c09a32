// Sorts the errors of SQLite, zlib and the file system by what the user can do about them.
import { StoreError } from './store-error.ts';

export type Fault = 'busy' | 'damaged' | 'full' | 'read-only' | 'unwritable';

/** A row is missing, or is not as it was written. */
export class DamagedRow extends Error {
  override readonly name = 'DamagedRow';
}

/** SQLite's primary result codes. */
const SQLITE_FAULTS: Record<number, Fault> = {
  3: 'unwritable', // PERM
  5: 'busy', // BUSY
  8: 'read-only', // READONLY
  10: 'unwritable', // IOERR
  11: 'damaged', // CORRUPT
  13: 'full', // FULL
  14: 'unwritable', // CANTOPEN
  15: 'unwritable', // PROTOCOL
  26: 'damaged', // NOTADB
};

/** Null for an error that is no fault of the disk or the file. */
export function faultOf(error: unknown): Fault | null {
  if (!(error instanceof Error)) return null;
  if (error instanceof DamagedRow) return 'damaged';
  const { code, errcode, syscall } = error as NodeJS.ErrnoException & { errcode?: number };
  if (errcode !== undefined) return SQLITE_FAULTS[errcode & 0xff] ?? null;
  if (code?.startsWith('Z_')) return 'damaged';
  if (code === 'ENOSPC' || code === 'EDQUOT') return 'full';
  return syscall ? 'unwritable' : null;
}

export function damaged(path: string, reason = 'the file is damaged'): StoreError {
  return new StoreError('damaged', `The saved games in ${path} cannot be used: ${reason}.`);
}

export function isDamage(error: unknown): error is StoreError {
  return error instanceof StoreError && error.kind === 'damaged';
}

/** A fault of the database at `path` as a StoreError. Any other error stays as it is. */
export function explainFault(error: unknown, path: string): unknown {
  const fault = faultOf(error);
  switch (fault) {
    case 'damaged':
      return damaged(path);
    case 'full':
      return new StoreError('full', `The disk that holds ${path} is full. Free some space.`);
    case 'busy':
      return new StoreError('locked', `Another program is using ${path}. Close it.`);
    case 'read-only':
    case 'unwritable':
      return new StoreError(
        fault,
        `Nothing can be saved in ${path} (${(error as Error).message}). Check that the disk is connected and has room and that you may write there.`,
      );
    case null:
      return error;
  }
}
