// From a file or a paste to text of a bounded size.
import { Refusal } from '../../game/refusal.ts';

export const MAX_ROSTER_BYTES = 5_000_000;
export const MAX_ROSTER_ROWS = 10_000;
const QUOTED_LENGTH = 60;
/** What Polish or Russian turns into when it is read as Windows-1252. */
const GARBLED = /\p{L}[³¹¿¾]\p{L}|[À-ÿ]{5}/u;

export const SAVE_AS_CSV = 'Save it as .xlsx or CSV, or copy the names and paste them.';

/** By their first bytes. */
const OTHER_FORMATS: [signature: string, what: string][] = [
  ['\xd0\xcf\x11\xe0', 'an .xls workbook, a .doc document or a workbook with a password'],
  ['%PDF', 'a PDF'],
  ['{\\rtf', 'a rich text document'],
];
const BYTE_ORDER_MARKS: [signature: string, encoding: string][] = [
  ['\xff\xfe', 'utf-16le'],
  ['\xfe\xff', 'utf-16be'],
];

/** Every line of the result ends in LF alone, and no empty rows trail it. */
export function textOf(input: Uint8Array | string, notes: string[]): string {
  requireSmall(input);
  const text = typeof input === 'string' ? input.replace(/^\ufeff/, '') : decode(input, notes);
  if (text.includes('\0')) throw new Refusal(`This is not a text file. ${SAVE_AS_CSV}`);

  // A spreadsheet saves every row that was ever formatted.
  let end = text.length;
  while (end > 0 && ' \t\r\n,;\x1a'.includes(text.charAt(end - 1))) end--;
  const lines = text.slice(0, end).split(/\r\n|[\r\n\u2028]/, MAX_ROSTER_ROWS + 1);
  if (lines.length > MAX_ROSTER_ROWS) throw tooManyRows();
  return lines.join('\n');
}

export function requireSmall(input: Uint8Array | string): void {
  if (input.length > MAX_ROSTER_BYTES) {
    throw new Refusal('The list is larger than 5 MB. Save only the entrants, and try again.');
  }
}

export function quote(text: string): string {
  return `"${text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH).toWellFormed()}…` : text}"`;
}

export function tooManyRows(): Refusal {
  return new Refusal('The list has more than 10,000 rows. Save only the entrants, and try again.');
}

function decode(bytes: Uint8Array, notes: string[]): string {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const opens = ([signature]: [string, string]): boolean => start.startsWith(signature);
  const format = OTHER_FORMATS.find(opens);
  if (format) throw new Refusal(`This is ${format[1]}, not a plain list. ${SAVE_AS_CSV}`);
  try {
    return new TextDecoder(BYTE_ORDER_MARKS.find(opens)?.[1], { fatal: true }).decode(bytes);
  } catch {
    // Excel's plain "CSV". A statistical guess gets the accents of a short list wrong.
    const text = new TextDecoder('windows-1252').decode(bytes);
    if (GARBLED.test(text) && !text.includes('\0')) {
      throw new Refusal('The letters in this file cannot be read. Save it as .xlsx or CSV UTF-8.');
    }
    notes.push('The file is not Unicode, so it was read as Windows-1252. Check any accents.');
    return text;
  }
}
