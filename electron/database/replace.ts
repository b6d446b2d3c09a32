// Puts another database in the place of the current one, which is never deleted.
import { existsSync, mkdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Refusal } from '../core/game/refusal.ts';
import { copyUpToDate, withDraft } from './copies.ts';
import { timeStamp, type DataFolder } from './data-folder.ts';
import { PASS } from './document-kinds.ts';
import { damaged, explainFault } from './faults.ts';
import { inspect } from './inspect.ts';
import { moveFileSync, removeFileSync } from './patient-files.ts';
import { storeRepair } from './repair-report.ts';
import { MIGRATIONS } from './schema.ts';
import { StoreError } from './store-error.ts';
import { draftBeside, removeDraft, writeWhole } from './whole-file.ts';

const DROP_OTHER_PASSES = `
  DELETE FROM documents WHERE kind = '${PASS}' AND key NOT IN (SELECT value FROM json_each(:tokens))`;

/**
 * Makes the incoming database, in today's format: a copy of a backup, or an empty one. Of the
 * backup's passes it keeps only `goodTokens`, since any other may have been revoked since.
 */
export async function prepareIncoming(
  folder: DataFolder,
  backup: string | null,
  goodTokens: readonly string[],
  migrations = MIGRATIONS,
): Promise<void> {
  if (backup !== null) checkBackup(backup);
  await writeWhole(folder.incoming, async (draft) => {
    await copyUpToDate(backup, draft, migrations);
    withDraft(draft, (db) => db.run(DROP_OTHER_PASSES, { tokens: JSON.stringify(goodTokens) }));
  });
}

/**
 * Replaces a damaged database with all that it still holds, and the backup's copy of the rest. No
 * connection may be open. If nothing in it can be read, it stays, and the result is false.
 */
export async function repair(
  folder: DataFolder,
  onProgress: (fraction: number) => void,
): Promise<boolean> {
  // Few starts need it.
  const { rebuild } = await import('./repair/rebuild.ts');
  const draft = draftBeside(folder.incoming);
  const aside = asideFolder(folder);
  try {
    const notes = await rebuild(folder, draft, onProgress);
    if (!notes) return false;
    withDraft(draft, (db) => storeRepair(db, { setAside: aside, notes }));
    await writeWhole(folder.incoming, () => void inspect(draft, 'contents'), draft);
  } catch (error) {
    const fault = explainFault(error, folder.database);
    if (fault instanceof StoreError && fault.kind !== 'damaged') throw fault;
    // Whatever has gone wrong, the user must still be offered the backup.
    throw damaged(folder.database, `it could not be repaired (${(error as Error).message})`);
  } finally {
    removeDraft(draft);
  }
  swapInIncoming(folder, aside);
  return true;
}

/** No connection may be open. Returns the path of the old database. */
export function swapInIncoming(folder: DataFolder, aside = asideFolder(folder)): string {
  const files = [folder.database, folder.log, `${folder.database}-shm`].filter(existsSync);
  const moved: string[] = [];
  const movedTo = (file: string): string => join(aside, basename(file));
  try {
    for (const file of files) {
      mkdirSync(aside, { recursive: true });
      moveFileSync(file, movedTo(file));
      moved.push(file);
    }
    moveFileSync(folder.incoming, folder.database);
  } catch (error) {
    // The database goes back last: until it is there, the next start would finish the swap.
    for (const file of moved.reverse()) moveFileSync(movedTo(file), file);
    throw error;
  }
  removeFileSync(folder.suspect);
  return movedTo(folder.database);
}

function checkBackup(path: string): void {
  if (!existsSync(path) || !statSync(path).isFile()) {
    throw new Refusal(`There is no file at ${path}. Choose a backup made by Shutbox.`);
  }
  try {
    inspect(path, 'contents');
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    if (error.kind === 'newer') {
      throw new Refusal(`${path} was made by a newer Shutbox. Update Shutbox to restore it.`);
    }
    const reason = error.kind === 'damaged' ? 'is damaged, or no Shutbox backup' : 'cannot be read';
    throw new Refusal(`${path} ${reason}. Nothing has been changed. Choose another backup.`);
  }
}

function asideFolder(folder: DataFolder): string {
  return join(folder.setAside, timeStamp(Date.now()));
}
