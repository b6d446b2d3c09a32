// Writes a file so that it is either all there, on disk, or as it was before.
import { randomUUID } from 'node:crypto';
import { open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

export const DRAFT_ENDING = '.partial';
const WRITE_SIZE = 1 << 16;

/** `write` makes the file at the path of a draft, which then takes the place of `path`. */
export async function writeWhole(
  path: string,
  write: (draft: string) => void | Promise<void>,
): Promise<void> {
  const draft = join(dirname(path), `.${randomUUID()}${DRAFT_ENDING}`);
  try {
    await write(draft);
    await flush(draft, 'r+');
    await rename(draft, path);
  } catch (error) {
    // The first error says more than one from tidying up would.
    await rm(draft, { force: true }).catch(() => undefined);
    throw error;
  }
  // The new name lasts only once the folder is flushed, which Windows and some shares cannot do.
  await flush(dirname(path), 'r').catch(() => undefined);
}

/** Takes the pieces as it needs them, so the text is never all in memory. */
export function writeWholeText(path: string, pieces: Iterable<string>): Promise<void> {
  return writeWhole(path, (draft) => writeFile(draft, inLargePieces(pieces)));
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
