// Tells the entrants' rows from the title, the header and the total around them.
import { filled, TOP_ROWS, type GridRow } from './grid.ts';
import {
  areFullNames,
  couldBeName,
  couldBeTitle,
  hasListMark,
  headingOf,
  isTotal,
  soundsLikeTitle,
} from './words.ts';

export interface Sheet {
  readonly header: GridRow | null;
  readonly body: readonly GridRow[];
}

export function sheetOf(rows: readonly GridRow[], notes: string[]): Sheet {
  const known = knownHeader(rows);
  const top = known ? rows.indexOf(known) : titleLength(rows);
  const header = known ?? strangeHeader(rows.slice(top));
  const below = rows.slice(header ? top + 1 : top);
  const last = below.at(-1);
  const total = last && isTotal(filled(last)[0] ?? '') ? [last] : [];

  for (const row of [...rows.slice(0, top), ...total]) {
    notes.push(
      `Row ${row.number} was left out as a title or total: ${quote(filled(row).join(' '))}.`,
    );
  }
  if (header && !known) notes.push(`Row ${header.number} was taken for the header.`);
  const [first] = below;
  if (!header && first && (isSetApart(below, 0) || couldBeTitle(filled(first)[0] ?? ''))) {
    notes.push(`Row ${first.number} was read as an entrant. Remove it if it is a title.`);
  }
  // Lists that were pasted together repeat their header.
  const heading = header && filled(header).join().toLowerCase();
  const body = below.filter(
    (row) => !total.includes(row) && filled(row).join().toLowerCase() !== heading,
  );
  return { header, body };
}

export function quote(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40).toWellFormed()}…` : text}"`;
}

/** The row near the top with the most familiar headings. */
function knownHeader(rows: readonly GridRow[]): GridRow | null {
  let best: GridRow | null = null;
  let most = 0;
  const top = rows.slice(0, TOP_ROWS);
  for (const [index, row] of top.entries()) {
    const count = headingsIn(row, top);
    // A lone heading, such as "Players", may be the title of what follows.
    const replacesTitle = count === most && best !== null && filled(best).length === 1;
    const underEntrants =
      count === 1 && rows.slice(0, index).filter((above) => looksLikeEntry(above, row)).length > 1;
    if (count === 0 || underEntrants || !(count > most || replacesTitle)) continue;
    [best, most] = [row, count];
  }
  return best;
}

function looksLikeEntry(row: GridRow, header: GridRow): boolean {
  const cells = filled(row);
  return (
    cells.length >= filled(header).length && !cells.some(couldBeTitle) && !cells.some(headingOf)
  );
}

function headingsIn(row: GridRow, top: readonly GridRow[]): number {
  // "Player" all the way down a column is a role.
  const repeats = (cell: string, column: number): boolean =>
    top.filter(({ cells }) => cells[column] === cell).length > Math.max(1, top.length / 2);
  const headings = row.cells.flatMap((cell, column) =>
    repeats(cell, column) ? [] : (headingOf(cell) ?? []),
  );
  if (headings.length > 1) return headings.length;

  // "Players: 12" is part of a title, and "Player 1" is an entrant.
  const cells = filled(row);
  const hasValue = cells.some(
    (cell) => /^\d+$|@/.test(cell) || (/\d$/.test(cell) && headingOf(cell)),
  );
  const hasLabel = cells.slice(0, -1).some((cell) => cell.endsWith(':'));
  return hasValue || hasLabel || headings[0] === 'other' ? 0 : headings.length;
}

/** With no header to go by, a title is recognised by its words or by its layout. */
function titleLength(rows: readonly GridRow[]): number {
  const most = (test: (row: GridRow) => boolean): boolean =>
    rows.filter(test).length > rows.length / 2;
  const isMarked = (row: GridRow): boolean => hasListMark(filled(row)[0] ?? '');
  const marked = most(isMarked);
  const wide = most((row) => filled(row).length > 1);

  let length = 0;
  for (const [index, row] of rows.slice(0, Math.min(TOP_ROWS, rows.length - 1)).entries()) {
    const [text = '', more] = filled(row);
    if (more !== undefined || isMarked(row)) break;
    const standsOut = couldBeTitle(text)
      ? wide || isSetApart(rows, index)
      : wide && isSetApart(rows, index);
    if (marked || soundsLikeTitle(text) || standsOut) {
      length = index + 1;
    } else if (!isSetApart(rows, index + 1)) break;
  }
  return length;
}

/** An empty row follows it, and the rows after that are not all spaced out too. */
function isSetApart(rows: readonly GridRow[], index: number): boolean {
  const [row, next, after] = rows.slice(index, index + 3).map(({ number }) => number);
  if (row === undefined || next === undefined || after === undefined) return false;
  return next - row > 1 && after - next === 1;
}

/** Headings in words that are not known still stand out, above a column of numbers or addresses. */
function strangeHeader([first, ...rest]: readonly GridRow[]): GridRow | null {
  if (
    !first ||
    rest.length < 2 ||
    !filled(first).every((cell) => couldBeName(cell) || cell === '#')
  )
    return null;
  const columns = first.cells.map((cell, column) => {
    const below = rest.map(({ cells }) => cells[column] ?? '').filter((value) => value !== '');
    return { cell, below };
  });
  const standsOut = columns.some(
    ({ cell, below }) => cell !== '' && below.length > rest.length / 2 && !below.some(couldBeName),
  );
  // A full name above other full names is an entrant, whatever odd thing stands beside it.
  const fitsIn = columns.some(({ cell, below }) => areFullNames([cell]) && areFullNames(below));
  return standsOut && !fitsIn ? first : null;
}
