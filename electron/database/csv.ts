// Writes CSV that a spreadsheet opens as it was meant.
import Papa from 'papaparse';
import { writeWholeText } from './whole-file.ts';

export type Cell = string | number | Date | null;
type Rows = Iterable<readonly Cell[]>;

/** Excel splits a file on the system's list separator, and reads numbers with its decimal mark. */
export interface CsvStyle {
  readonly separator: string;
  readonly decimalMark: string;
}

/** What programs expect, on any system. */
export const PLAIN_CSV: CsvStyle = { separator: ',', decimalMark: '.' };

/** Without it, Excel reads the file in the computer's old code page. */
const BYTE_ORDER_MARK = '\ufeff';

/** Text that a spreadsheet would run as a formula, or turn into a number or a date. */
const NOT_TAKEN_AS_TEXT = /^[=+\-@\t\r\n]|^\d[\d\s.,:/%-]*$|^\d+e\d+$|^(true|false)$/i;

/** The first row is the header. The file appears whole or not at all. */
export function writeCsv(path: string, rows: Rows, style = PLAIN_CSV): Promise<void> {
  return writeWholeText(path, csvLines(rows, style));
}

export function* csvLines(rows: Rows, style = PLAIN_CSV): Generator<string> {
  // A comma is quoted whatever the separator, since LibreOffice may split on both.
  const options = { delimiter: style.separator, quotes: (field: string) => field.includes(',') };
  yield BYTE_ORDER_MARK;
  for (const row of rows) {
    yield `${Papa.unparse([row.map((cell) => toField(cell, style))], options)}\r\n`;
  }
}

function toField(cell: Cell, { decimalMark }: CsvStyle): string {
  if (cell === null) return '';
  if (cell instanceof Date) return localTime(cell);
  if (typeof cell === 'number') return String(cell).replace('.', decimalMark);
  return NOT_TAKEN_AS_TEXT.test(cell) ? `'${cell}` : cell;
}

/** "2027-03-05 20:15:00", which spreadsheets read as a time in any language. */
function localTime(date: Date): string {
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace('T', ' ');
}
