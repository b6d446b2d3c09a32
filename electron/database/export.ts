import { Connection } from './connection.ts';
import { csvLines, type CsvStyle } from './csv.ts';
import { historyRows } from './export-csv.ts';
import { jsonPieces } from './export-json.ts';

export type ExportFormat = 'csv' | 'json';

/** The export in pieces, read as they are taken. It is of one moment, however much is played meanwhile. */
export function* exportText(
  database: string,
  format: ExportFormat,
  style?: CsvStyle,
): Generator<string> {
  const db = new Connection(database, 'read');
  try {
    db.run('BEGIN');
    yield* format === 'csv' ? csvLines(historyRows(db), style) : jsonPieces(db, Date.now());
  } finally {
    db.close();
  }
}
