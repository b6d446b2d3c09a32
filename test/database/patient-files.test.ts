// A virus scanner that holds a fresh file, as on Windows.
import { renameSync, rmSync, readdirSync, writeFileSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { dataFolder } from '../../electron/database/data-folder.ts';
import { moveFileSync, removeFileSync } from '../../electron/database/patient-files.ts';
import { swapInIncoming } from '../../electron/database/replace.ts';
import { writeWholeText } from '../../electron/database/whole-file.ts';
import { tempDir } from './stores.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, renameSync: vi.fn(fs.renameSync), rmSync: vi.fn(fs.rmSync) };
});
vi.mock('node:fs/promises', async (original) => {
  const fs = await original();
  return { ...fs, rename: vi.fn(fs.rename) };
});

function failNext(operation, ...codes: string[]) {
  for (const code of codes) {
    vi.mocked(operation).mockImplementationOnce(() => {
      throw Object.assign(new Error(code), { code });
    });
  }
}

test('a rename or a deletion waits for a file that is in use', async () => {
  const dir = tempDir();
  for (const operation of [rename, renameSync, rmSync]) failNext(operation, 'EPERM', 'EBUSY');
  await writeWholeText(join(dir, 'first'), ['text']);
  expect(readdirSync(dir)).toEqual(['first']);
  moveFileSync(join(dir, 'first'), join(dir, 'second'));
  expect(readdirSync(dir)).toEqual(['second']);
  removeFileSync(join(dir, 'second'));
  expect(readdirSync(dir)).toEqual([]);
});

test('a swap that fails halfway puts the old database back', () => {
  const folder = dataFolder(tempDir());
  for (const file of [folder.database, folder.log]) writeFileSync(file, 'old');
  expect(() => swapInIncoming(folder)).toThrow('ENOENT');
  expect(readdirSync(folder.path)).toEqual(['set-aside', 'shutbox.db', 'shutbox.db-wal']);
});
