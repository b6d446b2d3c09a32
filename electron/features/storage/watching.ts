// Mends trouble with the saved data without the user, where that can be done.
import type { Storage } from '../../database/storage.ts';

/** Damage that keeps coming back is a failing disk, which the user should hear of. */
const MOST_REPAIRS = 3;
const RETRY_MS = 2000;
const PASSING = new Set(['read-only', 'unwritable', 'full']);

/** `reopen` closes the data and opens it again, which repairs it. */
export function repairWhenDamaged(storage: Storage, reopen: () => Promise<void>): void {
  let repairs = 0;
  storage.on('damage', () => {
    if (!storage.repairing && repairs++ < MOST_REPAIRS) storage.repairWith(reopen);
  });
}

/** If the data did not open because the disk could not be written, tries again until it can. */
export function openWhenWritable(
  storage: Storage,
  reopen: () => Promise<void>,
  closing: AbortSignal,
): void {
  const isWaiting = (): boolean => !closing.aborted && PASSING.has(storage.trouble?.kind ?? '');
  if (!isWaiting()) return;
  setTimeout(() => {
    if (!isWaiting()) return;
    // It is refused while the user's own try is under way, and any other failure shows as trouble.
    void Promise.allSettled([reopen()]).then(() => openWhenWritable(storage, reopen, closing));
  }, RETRY_MS).unref();
}
