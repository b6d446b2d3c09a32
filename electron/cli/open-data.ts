import { openPool } from '../app/pool.ts';
import { isDamage } from '../database/faults.ts';
import { Storage } from '../database/storage.ts';
import { StoreError } from '../database/store-error.ts';
import { repairWhenDamaged } from '../features/storage/watching.ts';
import { complain } from './failure.ts';

const TASKS = {
  upgrade: 'Bringing the saved games up to date',
  repair: 'Repairing the saved games',
};

/** Opens the data folder for `work`. */
export async function withData<Result>(
  dataDir: string,
  work: (storage: Storage) => Promise<Result>,
): Promise<Result> {
  const pool = openPool(dataDir);
  const storage = new Storage(dataDir, pool);
  repairWhenDamaged(storage, () => storage.mend('retry'));
  reportStorage(storage);
  try {
    await storage.open();
    if (storage.trouble) throw withRemedy(storage.trouble);
    const result = await work(storage);
    // It has been printed. If this fails, it is only told again.
    if (storage.repair) await Promise.allSettled([storage.dismissRepair()]);
    return result;
  } finally {
    await storage.settled();
    await storage.close().finally(() => pool.close());
  }
}

/** Its progress, a repair and a failed backup go to standard error. */
export function reportStorage(storage: Storage): void {
  let lastLine: string | null = null;
  let told = '';
  storage.on('change', () => {
    const { progress, backupFailure, repair } = storage;
    if (repair && repair.setAside !== told) {
      told = repair.setAside;
      complain(`The saved games were damaged, and have been repaired. The old file is in ${told}.`);
      for (const note of repair.notes) complain(note);
    }
    if (backupFailure) complain(`No automatic backup was made. ${backupFailure}`);
    const line = progress && `${TASKS[progress.task]}: ${Math.floor(progress.done * 10) * 10}%`;
    if (line && line !== lastLine) complain(line);
    lastLine = line;
  });
}

/** Only the window offers the choices for a file that is past repair. */
export function withRemedy(error: unknown): unknown {
  if (!isDamage(error)) return error;
  const remedy = 'Open Shutbox to restore a backup or start afresh; nothing is deleted either way.';
  return new StoreError('damaged', `${error.message} ${remedy}`);
}
