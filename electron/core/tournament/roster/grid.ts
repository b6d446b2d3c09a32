// From text to rows of cells, by finding the separator.
import Papa from 'papaparse';
import { Refusal } from '../../game/refusal.ts';
import { MAX_ROSTER_ROWS, tooManyRows } from './text.ts';
import { couldBeName, couldBeTitle, headingOf } from './words.ts';

export interface GridRow {
  /** From 1, as a spreadsheet numbers it. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** Where two split the text equally well, the earlier is less likely to be part of a name. */
const SEPARATORS = ['\t', ';', '|', ','];
const SAMPLE_LENGTH = 32_000;
const MAX_COLUMNS = 256;
/** How far down a header or a title can be. */
export const TOP_ROWS = 20;

/** Empty rows are left out. */
export function rowsOf(whole: string): GridRow[] {
  const [declaration = '', declared] = /^"?sep=(.)"?[,;\t]*(?=\n|$)/i.exec(whole) ?? [];
  // A list copied from a chat can come in a code fence.
  const text = whole.slice(declaration.length).replace(/^```\w*$/gm, '');
  const lines = linesOf(text);
  if (lines.slice(0, -1).every(({ cells }) => couldBeTitle(cells[0] ?? '') && isPlain(cells))) {
    const names = namesOnOneLine(text.slice(text.lastIndexOf('\n') + 1));
    if (names) return names.map((name) => ({ number: lines.at(-1)?.number ?? 1, cells: [name] }));
  }

  const separator = declared ?? separatorOf(text.slice(0, SAMPLE_LENGTH));
  if (separator === null) return lines;
  const { data, errors } = split(text, separator);
  const [fault] = errors;
  if (fault) {
    throw new Refusal(
      `Row ${(fault.row ?? 0) + 1} has a quotation mark that is not closed at the end of its cell. Remove it, or save the list from a spreadsheet.`,
    );
  }
  return numbered(data);
}

export function filled({ cells }: GridRow): string[] {
  return cells.filter((cell) => cell !== '');
}

/** One cell to a row. Quotes that are not a spreadsheet's, as in `"Big" Dave`, are part of the name. */
function linesOf(text: string): GridRow[] {
  const { data, errors } = split(text, Papa.UNIT_SEP);
  return numbered(errors.length === 0 ? data : text.split('\n').map((line) => [line]));
}

function isPlain([line = '']: readonly string[]): boolean {
  return !SEPARATORS.some((separator) => line.includes(separator));
}

function split(text: string, delimiter: string): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n' });
}

function numbered(table: readonly string[][]): GridRow[] {
  return table
    .map((cells, index) => ({
      number: index + 1,
      cells: cells.slice(0, MAX_COLUMNS).map((cell) => unquoted(cell)),
    }))
    .filter(({ cells }) => cells.some((cell) => /[^\s,;|:=_*.+–—-]/.test(cell)));
}

/** Papa Parse leaves the quotes on a cell that has a space before them. */
function unquoted(cell: string): string {
  const trimmed = cell.trim();
  const inner = trimmed.slice(1, -1);
  const wrapped = trimmed.length > 1 && trimmed.startsWith('"') && trimmed.endsWith('"');
  if (!wrapped || inner.replaceAll('""', '').includes('"')) return trimmed;
  return inner.replaceAll('""', '"').trim();
}

/** Null for a list with one name to a line. */
function separatorOf(sample: string): string | null {
  const [best] = SEPARATORS.map((separator) => {
    const rows = numbered(split(sample, separator).data);
    const divided = rows.filter(({ cells }) => cells.length > 1);
    const headings = divided.slice(0, TOP_ROWS).map(({ cells }) => cells.filter(headingOf).length);
    return { separator, rows, divided, headings: Math.max(0, ...headings) };
  }).sort((a, b) => b.headings - a.headings || b.divided.length - a.divided.length);
  if (!best || best.divided.length === 0) return null;

  const { separator, rows, divided, headings } = best;
  if (headings > 0) return separator;
  const headed = rows.slice(0, TOP_ROWS).some(({ cells }) => headingOf(cells[0] ?? '') === 'name');
  if (headed && divided.length < rows.length / 2) return null;
  if (separator !== ',') return separator;
  // Commas that a person typed, as in "Smith, Ann" under "Name", or in the odd "Bob Day, Jr."
  const typed = !/,\S/.test(sample) && divided.every((row) => filled(row).every(couldBeName));
  return typed && (headed || divided.length <= rows.length / 2) ? null : separator;
}

/** "Ann, Bob and Cy", unless the line is a header or one row of a table. */
function namesOnOneLine(line: string): string[] | null {
  const separator = SEPARATORS.find((candidate) => line.includes(candidate));
  if (!separator) return null;
  if (line.split(separator, MAX_ROSTER_ROWS + 1).length > MAX_ROSTER_ROWS) throw tooManyRows();

  const list = line.replace(/^[^,;|\t:]{1,60}:\s/, '');
  const cells = (split(list, separator).data[0] ?? []).map(unquoted).filter((cell) => cell !== '');
  if (cells.length < 2 || !cells.every(couldBeName) || cells.some(headingOf)) return null;
  const leading = cells.slice(0, -1);
  if (leading.some((cell) => cell.includes(' and '))) return cells;
  return [...leading, ...(cells.at(-1) ?? '').split(/(?:^| )and /).filter((name) => name !== '')];
}
