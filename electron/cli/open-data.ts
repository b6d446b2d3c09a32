import { openPool } from '../app/pool.ts';
import { isDamage } from '../database/faults.ts';
import { Storage } from '../database/storage.ts';
import { StoreError } from '../database/store-error.ts';
import { repairWhenDamaged } from '../features/storage/watching.ts';
import { complain } from './failure.ts';

/** Opens the data folder. An upgrade's progress, a repair and a failed backup go to standard error. */
export async function withData<Result>(
  dataDir: string,
  work: (storage: Storage) => Promise<Result>,
): Promise<Result> {
  const pool = openPool(dataDir);
  const storage = new Storage(dataDir, pool);
  let tenths = -1;
  let told = '';
  repairWhenDamaged(storage, () => storage.mend('retry'));
  storage.on('change', () => {
    const { upgrade, backupFailure, repair } = storage;
    if (repair && repair.setAside !== told) {
      told = repair.setAside;
      complain(`The saved games were damaged, and have been repaired. The old file is in ${told}.`);
      for (const note of repair.notes) complain(note);
    }
    if (backupFailure) complain(`No automatic backup was made. ${backupFailure}`);
    if (upgrade === null || Math.floor(upgrade * 10) === tenths) return;
    tenths = Math.floor(upgrade * 10);
    complain(`Bringing the saved games up to date: ${tenths * 10}%`);
  });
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

/** Only the window offers the choices for a file that is past repair. */
export function withRemedy(error: unknown): unknown {
  if (!isDamage(error)) return error;
  const remedy = 'Open Shutbox to restore a backup or start afresh; nothing is deleted either way.';
  return new StoreError('damaged', `${error.message} ${remedy}`);
}
