import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { Refusal } from '../core/game/refusal.ts';
import { dataFolder } from './data-folder.ts';
import { faultOf } from './faults.ts';

/** Turns a failure to write where the user chose into a refusal, since the database itself is fine. */
export async function saveAs(path: string, save: () => Promise<void>): Promise<void> {
  try {
    if (isOwnFile(path)) throw new Refusal(`Shutbox itself uses ${path}. Choose another name.`);
    await save();
  } catch (error) {
    const fault = faultOf(error);
    if (fault === 'full') {
      throw new Refusal(`There is no room for ${path}. Free some space, or choose another disk.`);
    }
    if (fault === 'unwritable' || fault === 'read-only') {
      throw new Refusal(
        `${path} cannot be written. Close any program that has it open, or choose another folder.`,
      );
    }
    throw error;
  }
}

function isOwnFile(path: string): boolean {
  const inDataFolder = existsSync(dataFolder(dirname(path)).lock);
  return (
    inDataFolder &&
    /^shutbox\.(db|db-wal|db-shm|lock|incoming|suspect|saving)$/i.test(basename(path))
  );
}
