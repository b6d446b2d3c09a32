import { mkdirSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import type { DataFolder } from './data-folder.ts';
import { faultOf } from './faults.ts';
import { StoreError } from './store-error.ts';

/**
 * Takes the folder for this process, and returns the way to free it. The lock is a write
 * transaction on an empty file, so the system drops it however the process ends.
 */
export function lockFolder(folder: DataFolder): () => void {
  mkdirSync(folder.path, { recursive: true });
  const lock = new DatabaseSync(folder.lock);
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
  } catch (error) {
    lock.close();
    if (faultOf(error) === 'busy') {
      throw new StoreError(
        'locked',
        `Shutbox is already running with the data in ${folder.path}. Close it, or choose another folder with --data-dir.`,
      );
    }
    if (faultOf(error) === 'damaged') {
      throw new StoreError('unwritable', `${folder.lock} is damaged. It holds no data: delete it.`);
    }
    throw error;
  }
  return () => lock.close();
}
