// Writes CSV that a spreadsheet opens as it was meant.
import Papa from 'papaparse';
import { writeWholeText } from './whole-file.ts';

export type Cell = string | number | Date | null;

/** Without it, Excel reads the file in the computer's old code page. */
const BYTE_ORDER_MARK = '\ufeff';

/** Text that a spreadsheet would run as a formula, or turn into a number or a date. */
const NOT_TAKEN_AS_TEXT = /^[=+\-@\t\r\n]|^\d[\d\s.,:/%-]*$|^\d+e\d+$|^(true|false)$/i;

/** The first row is the header. The file appears whole or not at all. */
export function writeCsv(path: string, rows: Iterable<readonly Cell[]>): Promise<void> {
  return writeWholeText(path, csvLines(rows));
}

export function* csvLines(rows: Iterable<readonly Cell[]>): Generator<string> {
  yield BYTE_ORDER_MARK;
  for (const row of rows) yield `${Papa.unparse([row.map(toField)])}\r\n`;
}

function toField(cell: Cell): string | number | null {
  if (cell instanceof Date) return localTime(cell);
  return typeof cell === 'string' && NOT_TAKEN_AS_TEXT.test(cell) ? `'${cell}` : cell;
}

/** "2027-03-05 20:15:00", which spreadsheets read as a time in any language. */
function localTime(date: Date): string {
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace('T', ' ');
}
