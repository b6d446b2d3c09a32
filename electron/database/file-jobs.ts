// Does one long job on the whole database, so that neither a roll nor a query waits for it.
import { backUp, backUpAndRotate } from './backups.ts';
import { Connection } from './connection.ts';
import { writeCsv } from './csv.ts';
import { historyRows } from './export-csv.ts';
import { jsonPieces } from './export-json.ts';
import { prepareIncoming } from './replace.ts';
import { saveAs } from './save-as.ts';
import { serve, workerFolder } from './database-thread.ts';
import { writeWholeText } from './whole-file.ts';

const folder = workerFolder();

/** An export is of one moment, however much is played while it runs. */
function exportTo(path: string, write: (db: Connection) => Promise<void>): Promise<void> {
  return saveAs(path, async () => {
    const db = new Connection(folder.database, 'read');
    try {
      db.run('BEGIN');
      await write(db);
    } finally {
      db.close();
    }
  });
}

const api = {
  exportCsv: (path: string) => exportTo(path, (db) => writeCsv(path, historyRows(db))),
  exportJson: (path: string) =>
    exportTo(path, (db) => writeWholeText(path, jsonPieces(db, Date.now()))),
  backUp: (path: string) => saveAs(path, () => backUp(folder, path)),
  backUpAndRotate: () => backUpAndRotate(folder, Date.now()),
  prepareIncoming: (backup: string) => prepareIncoming(folder, backup),
};

export type FilesApi = typeof api;
serve(api);
