// Removes the unfinished files that a kill leaves behind.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { filesIn, type DataFolder } from './data-folder.ts';
import { faultOf } from './faults.ts';
import { removeFileSync } from './patient-files.ts';
import { DRAFT_NAME, removeDraft } from './whole-file.ts';

/** Only when nothing is being written. A draft that cannot be removed waits for the next start. */
export function removeLeftDrafts(folder: DataFolder): void {
  unlessDiskRefuses(() => {
    for (const dir of [folder.path, folder.backups]) {
      for (const name of filesIn(dir)) if (DRAFT_NAME.test(name)) removeFileSync(join(dir, name));
    }
    if (!existsSync(folder.draftNote)) return;
    const elsewhere = readFileSync(folder.draftNote, 'utf8');
    if (DRAFT_NAME.test(basename(elsewhere))) removeDraft(elsewhere);
    removeFileSync(folder.draftNote);
  });
}

/** For a draft outside the data folder, where no later start would look for it. */
export async function whileNoting(
  folder: DataFolder,
  draft: string,
  write: () => Promise<void>,
): Promise<void> {
  // Saving elsewhere matters most when this disk is full.
  unlessDiskRefuses(() => writeFileSync(folder.draftNote, draft));
  try {
    await write();
  } finally {
    unlessDiskRefuses(() => removeFileSync(folder.draftNote));
  }
}

function unlessDiskRefuses(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!faultOf(error)) throw error;
  }
}
