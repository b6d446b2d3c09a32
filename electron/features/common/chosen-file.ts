import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { Refusal } from '../../core/game/refusal.ts';
import type { FileKind, Shell } from './shell.ts';

const READ_FAULTS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'It is a folder, not a file.',
  EACCES: 'You do not have permission to read it.',
};

/** Reads up to one byte past `maxBytes`, which is enough to refuse a file of any size. */
export async function readChosenFile(path: string, maxBytes: number): Promise<Buffer> {
  try {
    return await buffer(createReadStream(path, { end: maxBytes }));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Refusal(READ_FAULTS[code] ?? message);
  }
}

/** Suggests `stem` as the name. Resolves to the path, or null if the user thought better of it. */
export async function writeChosenFile(
  shell: Shell,
  stem: string,
  kind: FileKind,
  write: (path: string) => Promise<void>,
): Promise<string | null> {
  const path = await shell.chooseFileToSave(`${stem}.${kind.extensions[0] ?? ''}`, kind);
  if (path) await write(path);
  return path;
}
