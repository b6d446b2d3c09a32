// From text to rows of cells, by finding the separator.
import Papa from 'papaparse';
import { Refusal } from '../../game/refusal.ts';
import { headingOf, isNameHeading } from './headings.ts';
import { couldBeTitle, isMarked, numberOf } from './lines.ts';
import { MAX_ROSTER_ROWS, tooManyRows } from './text.ts';
import type { GridRow } from './types.ts';
import { kindOf, shareOf } from './values.ts';

/** Where two split the text equally well, the earlier is less likely to be part of a name. */
const SEPARATORS = ['\t', ';', '|', ','];
const SAMPLE_LENGTH = 32_000;
const MAX_COLUMNS = 256;
/** Far more than a name or a heading has. */
const LONGEST_CELL = 500;
/** What chat apps and terminals put around text. The joiners that some scripts need are not here. */
const INVISIBLE =
  /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]|(?!\s)\p{Cc}\[[\d;]*m/gu;
/** "[02/01/2027, 19:03] Ann: " or "02/01/2027, 19:03 - Ann: ", before a message that was copied. */
const SENDER =
  /^(\[(?=[^\]\n]*\d[:.]\d\d)[\d/.:,\s apm-]{5,30}\]|[\d/.-]{6,10},? [\d:.]{4,8}(\s[ap]m)? -) [^:\n]{1,40}: ?/gim;
/** A numbered list that has lost its line breaks. */
const RUN_ON = /^1[.)] [^\n,;\t]{1,60} 2[.)] .*/gm;

/** Empty rows are left out. */
export function rowsOf(whole: string): GridRow[] {
  const [declaration = '', declared] = /^"?sep=(.)"?[,;\t]*(?=\n|$)/i.exec(whole) ?? [];
  const text = whole
    .slice(declaration.length)
    .replace(INVISIBLE, '')
    .replace(/^```\w*$/gm, '')
    .replace(SENDER, '')
    .replace(RUN_ON, (line) => line.replace(/ (?=\d{1,3}[.)] )/g, '\n'));
  const sample = text.slice(0, SAMPLE_LENGTH);
  const separator = declared ?? separatorOf(sample);
  const listed = declared ? null : namesOnOneLine(text);
  if (listed) return listed;
  if (separator === null) return numbered(alignedColumns(text) ?? linesOf(text));

  const { data, errors } = split(text, separator);
  const [fault] = errors;
  if (!fault) return numbered(data);
  // Quotes that are not a spreadsheet's, as in `"Big" Dave,Oak`, are part of the name.
  const lines = text.split('\n').map((line) => line.split(separator));
  if (lines.flat().every((cell) => cell.split('"').length % 2 === 1)) return numbered(lines);
  throw new Refusal(
    `Row ${(fault.row ?? 0) + 1} has a quotation mark that is not closed at the end of its cell. Remove it, or save the list from a spreadsheet.`,
  );
}

/** Tidies the cells, and leaves out the rows that are empty or only a ruled line. */
export function numbered(table: readonly (readonly string[])[]): GridRow[] {
  const rows = table.flatMap((cells, index) =>
    cells.some((cell) => /[^\s,;|:=_*.+–—-]/.test(cell))
      ? { number: index + 1, cells: cells.slice(0, MAX_COLUMNS).map(tidied) }
      : [],
  );
  if (rows.length > MAX_ROSTER_ROWS) throw tooManyRows();
  return rows;
}

export function filled({ cells }: GridRow): string[] {
  return cells.filter((cell) => cell !== '');
}

export function textIn(row: GridRow): string {
  return filled(row).join(' ');
}

function split(text: string, delimiter: string): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n' });
}

function linesOf(text: string): string[][] {
  const { data, errors } = split(text, Papa.UNIT_SEP);
  return errors.length === 0 ? data : text.split('\n').map((line) => [line]);
}

/** Papa Parse leaves the quotes on a cell that has a space before them. */
function tidied(cell: string): string {
  if (cell === '') return cell;
  const trimmed = cell
    .replace(INVISIBLE, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, LONGEST_CELL);
  const inner = trimmed.slice(1, -1);
  const wrapped = trimmed.length > 1 && trimmed.startsWith('"') && trimmed.endsWith('"');
  if (!wrapped || inner.replaceAll('""', '').includes('"')) return trimmed;
  return inner.replaceAll('""', '"').trim();
}

/** Null for a list with one name to a line. */
function separatorOf(sample: string): string | null {
  const [best] = SEPARATORS.filter((separator) => sample.includes(separator))
    .map((separator) => {
      const { data, errors } = split(sample, separator);
      const rows = numbered(data.slice(0, MAX_ROSTER_ROWS));
      const divided = rows.filter(({ cells }) => cells.length > 1);
      return { separator, rows, divided, faults: errors.length };
    })
    .sort((a, b) => b.divided.length - a.divided.length || a.faults - b.faults);
  if (!best || best.divided.length === 0) return null;

  const { separator, rows, divided } = best;
  const first = ({ cells }: GridRow): string => cells[0] ?? '';
  const marked = rows.filter((row) => isMarked(first(row)) && !kindIs(first(row), 'number'));
  if (marked.length > 1 && shareOf(marked, ({ cells }) => cells.length > 1) <= 0.5) return null;
  // A header has at least as many cells as the rows below it.
  const top = rows.slice(0, rows.indexOf(divided[0] as GridRow) + 1);
  if (top.at(-1)?.cells.some(isNameHeading)) return separator;
  const headed = top.some((row) => isNameHeading(first(row)));
  const isRare = divided.length <= rows.length / 2;
  if (separator !== ',') return headed && isRare && separator !== '\t' ? null : separator;
  // Commas that a person typed, as in "Smith, Ann" under "Name", or in the odd "Bob Day, Jr."
  const typed = !/,[^\s\d]/.test(sample);
  const areNames = divided.every((row) => filled(row).every((cell) => kindIs(cell, 'words')));
  return typed && ((headed && areNames) || (isRare && !/,\d/.test(sample))) ? null : separator;
}

function kindIs(cell: string, kind: 'words' | 'number'): boolean {
  return kindOf(cell) === kind;
}

/** A table that is laid out with spaces: in most lines, a wide gap ends at the same place. */
function alignedColumns(text: string): string[][] | null {
  const lines = text.split('\n');
  const written = lines.filter((line) => line.trim() !== '');
  const gaps = written.map((line) => /(?<=\S) {2,}(?=\S)/.exec(line.slice(0, 200)));
  const places = Map.groupBy(gaps, (gap) => gap && gap.index + gap[0].length);
  const isAligned = [...places].some(
    ([place, found]) =>
      place !== null &&
      found.length > Math.max(1, written.length * 0.7) &&
      found.some((gap) => gap !== null && gap[0].length > 2),
  );
  return isAligned ? lines.map((line) => line.trim().split(/ {2,}/)) : null;
}

/** "Ann, Bob and Cy" below any title, as a row each. Null for a header or one row of a table. */
function namesOnOneLine(text: string): GridRow[] | null {
  const above = text.split('\n');
  const line = above.pop() ?? '';
  const separatorIn = (one: string): string | undefined =>
    SEPARATORS.find((candidate) => one.includes(candidate));
  const separator = separatorIn(line);
  const isTitle = (one: string): boolean =>
    one.trim() === '' || (!separatorIn(one) && couldBeTitle(one.trim()));
  if (!separator || !above.every(isTitle)) return null;
  if (line.split(separator, MAX_ROSTER_ROWS + 1).length > MAX_ROSTER_ROWS) throw tooManyRows();

  // An email's recipients can be `"Ray, Bob" <bob@x.example>`, or only an address.
  const hasRecipients = /<[^\s<>]{1,100}@/.test(line);
  const list = line
    .replace(/^[^,;|\t:]{1,60}:\s/, '')
    .replace(/ ?"([^"]{1,80})" ?(<[^<>]{1,100}>)/g, '"$1 $2"');
  const cells = (split(list, separator).data[0] ?? []).map(tidied).filter((cell) => cell !== '');
  const isName = (cell: string): boolean =>
    (hasRecipients && cell.includes('@')) ||
    (kindIs(cell, 'words') && (numberOf(cell) !== null || headingOf(cell).role === 'unknown'));
  if (cells.length < 2 || !cells.every(isName)) return null;
  const leading = cells.slice(0, -1);
  const names = leading.some((cell) => cell.includes(' and '))
    ? cells
    : [...leading, ...(cells.at(-1) ?? '').split(/(?:^| )and /).filter((name) => name !== '')];
  return numbered([...above, ...names].map((cell) => [cell]));
}
