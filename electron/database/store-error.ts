import type { Backup } from './queries.ts';

export type StoreErrorKind = 'locked' | 'damaged' | 'newer' | 'read-only' | 'unwritable' | 'full';

/** The data cannot be read or saved. The message says why, and what to do. */
export class StoreError extends Error {
  override readonly name = 'StoreError';
  readonly kind: StoreErrorKind;
  /** The latest good automatic backup, where one would help: for `damaged` and `newer`. */
  readonly backup: Backup | null;

  constructor(kind: StoreErrorKind, message: string, backup: Backup | null = null) {
    super(message);
    this.kind = kind;
    this.backup = backup;
  }
}
