// The pool's jobs on the whole database.
import { backUp, backUpAndRotate } from './backups.ts';
import type { CsvStyle } from './csv.ts';
import { workerFolder } from './database-thread.ts';
import { exportText, type ExportFormat } from './export.ts';
import { prepareIncoming } from './replace.ts';
import { saveAs } from './save-as.ts';
import { writeWholeText } from './whole-file.ts';

const folder = workerFolder();

export const jobs = {
  save: (format: ExportFormat | 'backup', path: string, style?: CsvStyle): Promise<void> =>
    saveAs(path, () =>
      format === 'backup'
        ? backUp(folder, path)
        : writeWholeText(path, exportText(folder, format, style)),
    ),
  backUpAndRotate: (): Promise<void> => backUpAndRotate(folder, Date.now()),
  prepareIncoming: (backup: string): Promise<void> => prepareIncoming(folder, backup),
};
export type FileJobs = typeof jobs;
