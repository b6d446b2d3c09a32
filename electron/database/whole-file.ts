// Writes a file so that it is either all there, on disk, or as it was before.
import { randomUUID } from 'node:crypto';
import { open, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { moveFile, removeFileSync } from './patient-files.ts';

/** Also matches the files that SQLite keeps beside a draft. */
export const DRAFT_NAME = /^\.[\w-]+\.partial(-journal|-wal|-shm)?$/;
const WRITE_SIZE = 1 << 16;

/** `write` makes the file at the path of a draft, which then takes the place of `path`. */
export async function writeWhole(
  path: string,
  write: (draft: string) => void | Promise<void>,
  draft = draftBeside(path),
): Promise<void> {
  try {
    await write(draft);
    await flush(draft, 'r+');
    await moveFile(draft, path);
  } catch (error) {
    removeDraft(draft);
    throw error;
  }
  // The new name lasts only once the folder is flushed, which Windows and some shares cannot do.
  await flush(dirname(path), 'r').catch(() => undefined);
}

export function draftBeside(path: string): string {
  return join(dirname(path), `.${randomUUID()}.partial`);
}

/** It never fails, since an error from tidying up would hide the one that made it needed. */
export function removeDraft(draft: string): void {
  try {
    for (const ending of ['', '-journal']) removeFileSync(draft + ending);
  } catch {
    // In the data folder, the next start removes it.
  }
}

/** Takes the pieces as it needs them, so the text is never all in memory. */
export function writeWholeText(
  path: string,
  pieces: Iterable<string>,
  draft = draftBeside(path),
): Promise<void> {
  return writeWhole(path, () => writeFile(draft, inLargePieces(pieces)), draft);
}

export function* inLargePieces(pieces: Iterable<string>): Generator<string> {
  let text = '';
  for (const piece of pieces) {
    text += piece;
    if (text.length < WRITE_SIZE) continue;
    yield text;
    text = '';
  }
  yield text;
}

async function flush(path: string, flags: string): Promise<void> {
  const file = await open(path, flags);
  try {
    await file.sync();
  } finally {
    await file.close();
  }
}
