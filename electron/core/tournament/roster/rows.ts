// What becomes of each row, once the header and the columns are known.
import { tidyName } from '../../game/players.ts';
import { Refusal } from '../../game/refusal.ts';
import { absenceIn, headsAbsent, saysAbsent, saysWaiting } from './attendance.ts';
import {
  absentBelow,
  leftOut,
  NAME_OR_NOT,
  sortLines,
  STRUCK_OUT,
  TITLE,
  withPlainMarks,
} from './chat.ts';
import { filled, textIn } from './grid.ts';
import type { Layout } from './header.ts';
import { isNameHeading } from './headings.ts';
import { isTotal, soundsLikeTitle, splitRemark, withoutMark } from './lines.ts';
import { withDoubtsFromContext } from './context.ts';
import { quote } from './text.ts';
import type { Columns, Fate, GridRow, Looks, Marks, ReadRow } from './types.ts';
import { hasGivenName, isFullName, kindOf, shareOf, type Kind } from './values.ts';

const BETWEEN_PARTNERS = /[&/+]| (?:and|und|et|with) /i;
const NOT_COMING = leftOut('not coming');
const NOT_NAMES: Record<Exclude<Kind, 'words'>, string> = {
  answer: 'it is not a name',
  empty: 'it has no name',
  address: 'an address',
  date: 'a date',
  number: 'a number',
  prose: 'a sentence',
};

export function readRows(layout: Layout, columns: Columns, marks: Marks, looks?: Looks): ReadRow[] {
  const { isTable, header, above, body } = layout;
  const [keep, leaveOut] = [new Set(marks.keep), new Set(marks.leaveOut)];
  const rows = [...above, ...body];
  const written = rows.map((row) => ({ number: row.number, text: joined(row, columns.name) }));
  const lines = isTable ? written : withPlainMarks(written);
  const sorted = isTable
    ? new Map<number, Fate>()
    : sortLines(
        lines.slice(above.length).filter(({ text }) => text !== ''),
        header.length > 0,
      );
  const absent = absentBelow(lines.slice(above.length));
  const aside = asideIn(layout);
  const absence = absenceIn(layout, columns);

  function byLooks({ number, cells }: GridRow): Fate | null {
    const struck = looks?.struck.get(number) ?? [];
    const parts = columns.name.filter((column) => cells[column]);
    if (parts.every((column) => struck.includes(column))) return STRUCK_OUT;
    return looks?.hiddenRows.has(number) ? { kind: 'doubt', reason: 'is hidden' } : null;
  }

  function fateOf(row: GridRow, index: number, isKept: boolean): Fate {
    if (index < above.length && !isKept) return TITLE;
    if (columns.name.length === 0) return { kind: 'unread' };
    const marked = withoutMark(lines[index]?.text ?? '');
    const line = isTable ? marked : marked.replace(/^~([^~]+)~/, '$1');
    const excuse = excused(line);
    const { name, remark } = excuse ? splitExcuse(line) : splitRemark(line);
    // A table's cell is a name as it stands, unless an address shares it.
    const isTyped = !isTable || line.includes('@') || excuse !== null;
    const entry = entrantIn(row, isTyped ? name : line, isTyped ? remark : '', columns, marks);
    if (isKept) return entry;
    const nobody = sorted.get(row.number) ?? aside(row, name) ?? notAName(name);
    const fate =
      nobody ?? byLooks(row) ?? (absent.has(row.number) ? NOT_COMING : absence(row)) ?? excuse;
    if (!fate || entry.kind !== 'added') return fate ?? entry;
    const isPerson = fate.kind === 'doubt' || !nobody || fate === STRUCK_OUT;
    return isPerson && 'reason' in fate ? { ...fate, person: entry.entrant } : fate;
  }

  // The marks come last, so that the answer about one row does not change the others.
  const unmarked = rows.map((row, index): ReadRow => ({ ...row, fate: fateOf(row, index, false) }));
  const read = withDoubtsFromContext(unmarked).map((row, index): ReadRow => {
    if (leaveOut.has(row.number)) return { ...row, fate: leftOut('you chose') };
    return keep.has(row.number) ? { ...row, fate: fateOf(row, index, true) } : row;
  });
  const headers = header.map((row): ReadRow => ({ ...row, fate: { kind: 'header' } }));
  return read.toSpliced(above.length, 0, ...headers);
}

/** Somebody who typed their whole name as the first does not get their surname twice. */
function joined({ cells }: GridRow, columns: readonly number[]): string {
  return columns.reduce((name, column) => {
    const cell = cells[column] ?? '';
    const isRepeat =
      name.includes(' ') && (name === cell || (columns.length === 2 && name.endsWith(` ${cell}`)));
    const isBlank = cell === '' || (columns.length > 1 && /^([-.–]|n\/a)$/i.test(cell));
    return isBlank || isRepeat ? name : `${name} ${cell}`.trim();
  }, '');
}

/** Finds repeated headers, totals, and the captions that stand alone between a table's rows. */
function asideIn({ isTable, header, body }: Layout): (row: GridRow, name: string) => Fate | null {
  const headers = new Set(header.map((row) => textIn(row).toLowerCase()));
  const isDense = shareOf(body, (row) => filled(row).length > 1) > 0.6;
  const hasFullNames = shareOf(body.slice(0, 50), (row) => row.cells.some(isFullName)) > 0.5;
  return (row, name) => {
    if (headers.has(textIn(row).toLowerCase()) || (name.length < 12 && isNameHeading(name))) {
      return leftOut('a repeated header');
    }
    const cells = filled(row);
    if (isTotal(name) || (name === '' && isTotal(cells[0] ?? '')) || name.endsWith(':'))
      return TITLE;
    // A comma that was typed has cut the name short, or put a second person beside it.
    const spilt = row.cells.slice(header[0]?.cells.length ?? (isTable ? Infinity : 1));
    const isCut = isTable
      ? hasFullNames && !isFullName(name) && spilt.some((cell) => cell !== '')
      : spilt.some(
          (cell) => cell !== cells[0] && /^\p{Lu}/u.test(cell) && kindOf(cell) === 'words',
        );
    if (isCut) return { kind: 'doubt', reason: 'has more cells than the rest' };
    if (name.includes(': ') && cells.length === 1) return NAME_OR_NOT;
    if (!isTable || cells.length > 1 || name === '') return null;
    if (soundsLikeTitle(name) || headsAbsent(name) || /^(comments|notes)$/i.test(name))
      return TITLE;
    const isOdd = hasFullNames ? !/^\p{Lu}\S+ .*\p{Lu}\S+$/u.test(name) : name.includes(' ');
    const isOnTop = header.length === 0 && row === body[0];
    return isDense && (isOdd || isOnTop) && !hasGivenName(name) && kindOf(name) === 'words'
      ? NAME_OR_NOT
      : null;
  };
}

function notAName(name: string): Fate | null {
  const kind = kindOf(name);
  // Si and J are somebody, though they are also yes.
  if (
    kind === 'words' ||
    /^(si|sim|ja|tak|ano|nie|na|ne|ei|[a-wz]|\p{Extended_Pictographic})$/iu.test(name)
  )
    return null;
  const hasName = (kind === 'prose' || kind === 'date') && hasGivenName(name);
  return hasName ? NAME_OR_NOT : leftOut(NOT_NAMES[kind]);
}

/** "Bob (can't come)". */
function excused(line: string): Fate | null {
  const [, ...remarks] = line.slice(0, 200).split(/[(,]| [-–—] /);
  if (remarks.some(headsAbsent)) return NOT_COMING;
  if (remarks.some((one) => saysAbsent(one) || saysWaiting(one)))
    return { kind: 'doubt', reason: 'may not be coming' };
  return /[❌✗✘]/u.test(line) ? { kind: 'doubt', reason: 'is marked with a cross' } : null;
}

function splitExcuse(line: string): { name: string; remark: string } {
  const [written = ''] = line.replace(/^[❌✗✘]\s*/u, '').split(/\(| [-–—] |, (?=\p{Ll})|[❌✗✘]/u);
  return { name: splitRemark(written).name, remark: line.replace(written, '').trim() };
}

function entrantIn(
  row: GridRow,
  written: string,
  remark: string,
  columns: Columns,
  { pairs }: Marks,
): Fate {
  if (written === '') return leftOut(NOT_NAMES.empty);
  const beside = withoutMark(joined(row, columns.partner));
  const together = pairs && beside === '' ? partnersIn(written) : [];
  const [name = '', other = ''] = together.length === 2 ? together : [written, beside];
  const partner = notAName(other) ? '' : other;
  const seed = joined(row, columns.seed);
  const [, digits] = /^#?0*([1-9]\d{0,5})(?:[.,]0{0,2}|st|nd|rd|th)?$/i.exec(seed) ?? [];
  const remarks = [
    remark !== '' && `was read without ${quote(remark)}`,
    partner === '' && other !== '' && `has ${quote(other)} for a partner, which is no name`,
    pairs === true && partner === '' && 'has no partner',
    pairs === false && partnersIn(name).length === 2 && 'may be two people, and was read as one',
    /\(\p{Ll}[^()]*\)$/u.test(name) && 'keeps its words in brackets as part of the name',
    row.cells.length === 1 && name.includes(',') && 'has a comma, and was read as one name',
    !digits &&
      !['', '-'].includes(seed) &&
      `is unseeded: ${quote(seed)} is not a whole number from 1 up`,
  ].filter((one) => one !== false);
  try {
    const entrant = {
      name: tidied(name),
      partner: partner === '' ? null : tidied(partner),
      seed: digits ? Number(digits) : null,
    };
    return { kind: 'added', entrant, remarks };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { kind: 'doubt', reason: `cannot be entered: ${error.message.slice(0, -1)}` };
  }
}

/** "Nash, Ivy" is one person, and "Ivy Nash, Joe Orr" are two. */
function partnersIn(written: string): string[] {
  const halves = written.split(',').map((half) => half.trim());
  const parts =
    halves.length === 2 && halves.every(isFullName) ? halves : written.split(BETWEEN_PARTNERS);
  return parts.map((part) => part.trim()).filter((part) => part !== '');
}

/** Drops the apostrophe that keeps a spreadsheet from reading a name as a formula or a number. */
function tidied(name: string): string {
  return tidyName(name.replace(/^'(?=[=+@-]|\d[\d\s.,:/%e-]*$|(?:true|false)$)/i, ''));
}
