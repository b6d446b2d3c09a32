import { openPool } from '../app/pool.ts';
import { Storage } from '../database/storage.ts';
import { complain } from './failure.ts';

/** Opens the data folder. An upgrade's progress and a failed backup go to standard error. */
export async function withData<Result>(
  dataDir: string,
  work: (storage: Storage) => Promise<Result>,
): Promise<Result> {
  const pool = openPool(dataDir);
  const storage = new Storage(dataDir, pool);
  let tenths = -1;
  storage.on('change', () => {
    const { upgrade, backupFailure } = storage;
    if (backupFailure) complain(`No automatic backup was made. ${backupFailure}`);
    if (upgrade === null || Math.floor(upgrade * 10) === tenths) return;
    tenths = Math.floor(upgrade * 10);
    complain(`Bringing the saved games up to date: ${tenths * 10}%`);
  });
  try {
    await storage.open();
    if (storage.trouble) throw storage.trouble;
    return await work(storage);
  } finally {
    await storage.close().finally(() => pool.close());
  }
}
