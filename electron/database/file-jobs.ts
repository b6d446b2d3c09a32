// The pool's jobs on the whole database.
import { backUpAndRotate } from './backups.ts';
import { copyDatabase } from './copies.ts';
import type { CsvStyle } from './csv.ts';
import { workerFolder } from './database-thread.ts';
import { whileNoting } from './drafts.ts';
import { exportText, type ExportFormat } from './export.ts';
import { inspect } from './inspect.ts';
import { prepareIncoming } from './replace.ts';
import { saveAs } from './save-as.ts';
import { draftBeside, writeWhole, writeWholeText } from './whole-file.ts';

const folder = workerFolder();

function save(format: ExportFormat | 'backup', path: string, style?: CsvStyle): Promise<void> {
  inspect(folder.database, format === 'backup' ? 'contents' : 'rows');
  const draft = draftBeside(path);
  return whileNoting(folder, draft, () =>
    format === 'backup'
      ? writeWhole(path, () => copyDatabase(folder.database, draft), draft)
      : writeWholeText(path, exportText(folder.database, format, style), draft),
  );
}

export const jobs = {
  save: (format: ExportFormat | 'backup', path: string, style?: CsvStyle): Promise<void> =>
    saveAs(path, () => save(format, path, style)),
  check: (): void => void inspect(folder.database, 'rows'),
  backUpAndRotate: (): Promise<void> => backUpAndRotate(folder, Date.now()),
  prepareIncoming: (backup: string, goodTokens: readonly string[]): Promise<void> =>
    prepareIncoming(folder, backup, goodTokens),
};
export type FileJobs = typeof jobs;
