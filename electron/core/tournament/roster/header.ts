// Which row is the header, and where the entrants start.
import { filled, textIn } from './grid.ts';
import { headingOf, isNameHeading } from './headings.ts';
import { isMarked, soundsLikeTitle } from './lines.ts';
import { valuesIn } from './profile.ts';
import type { GridRow } from './types.ts';
import { hasGivenName, isFullName, kindOf, plainWordsIn, shareOf } from './values.ts';

export interface Layout {
  /** Most rows have several cells. Otherwise it is a list, with a name to a line. */
  readonly isTable: boolean;
  /** One row, none, or more where a survey puts its questions over several. */
  readonly header: readonly GridRow[];
  readonly headings: readonly string[];
  readonly above: readonly GridRow[];
  readonly body: readonly GridRow[];
  /** The header could as well be an entrant. */
  readonly isDoubtful: boolean;
}

interface Evidence {
  readonly row: GridRow;
  /** Signs that the row is a header, and that it is an entrant. */
  readonly pro: number;
  readonly con: number;
  readonly headsNames: boolean;
}

/** How far down a header can be. */
export const TOP_ROWS = 30;
const ROWS_COMPARED = 20;
/** What SurveyMonkey and Qualtrics write below their questions. */
const SUBHEADING = /^((open-ended )?response$|\{"ImportId")/i;

/** `marked` is the number of the header's row, or 0 for none. */
export function layoutOf(rows: readonly GridRow[], marked?: number): Layout {
  const isTable =
    shareOf(rows, (row) => filled(row).length > 1) >= 0.5 ||
    rows.slice(0, TOP_ROWS).some((row) => filled(row).length > 1 && row.cells.some(isNameHeading));
  const found =
    marked === undefined
      ? (isTable ? headerOfTable : headerOfList)(rows)
      : { row: rows.find(({ number }) => number === marked), isDoubtful: false };
  const start = found.row ? rows.indexOf(found.row) : 0;
  let end = found.row ? start + 1 : 0;
  while (found.row && isTable && end < start + 3 && continuesHeader(rows, end)) end++;

  const header = rows.slice(start, end);
  const width = rows.reduce(
    (most, { cells }) => Math.max(most, cells.findLastIndex((cell) => cell !== '') + 1),
    0,
  );
  const headings = Array.from({ length: width }, (_, column) => {
    const cells = valuesIn(header, column);
    return cells.findLast((cell) => headingOf(cell).role === 'player') ?? cells[0] ?? '';
  });
  const [above, body] = [rows.slice(0, start), rows.slice(end)];
  return { isTable, header, headings, above, body, isDoubtful: found.isDoubtful };
}

interface Found {
  readonly row: GridRow | undefined;
  readonly isDoubtful: boolean;
}

/** The last line such as "Name" that has nobody above it. */
function headerOfList(rows: readonly GridRow[]): Found {
  const top = rows.slice(0, TOP_ROWS);
  const isHeading = (line: string): boolean =>
    isNameHeading(line) || (headingOf(line).role === 'team' && !/\d|\b\p{Lu}$/u.test(line));
  const end = top.findIndex((row, index) => {
    const line = textIn(row);
    const isIntroduction = index === 0 || soundsLikeTitle(line) || kindOf(line) !== 'words';
    return isMarked(line) || (!isHeading(line) && (hasGivenName(line) || !isIntroduction));
  });
  const row = top.slice(0, end < 0 ? undefined : end).findLast((one) => isHeading(textIn(one)));
  return { row, isDoubtful: false };
}

/** The first full row, unless there is evidence against it or a better one follows a title. */
function headerOfTable(rows: readonly GridRow[]): Found {
  const top = rows.slice(0, TOP_ROWS);
  const sizes = rows.slice(0, 2 * TOP_ROWS).map((row) => filled(row).length);
  const usual = sizes.sort((a, b) => a - b)[Math.floor(sizes.length / 2)] ?? 0;
  const full = top
    .filter((row) => filled(row).length >= Math.max(2, usual / 2) || row.cells.some(isNameHeading))
    .map((row) => evidenceFor(rows, rows.indexOf(row)));
  const score = ({ pro, con }: Evidence): number => pro - con;

  // "Organiser, Ann Lee" above the table looks like an entrant, but is no reason to stop looking.
  const firstEntrant = full.findIndex((one) => score(one) < 0);
  const [best] = full
    .filter(
      (one, index) =>
        firstEntrant < 0 || index < firstEntrant || (one.con === 0 && isClear(one, rows)),
    )
    .toSorted((a, b) => score(b) - score(a) || filled(b.row).length - filled(a.row).length);
  if (!best) return { row: undefined, isDoubtful: false };
  const isShaky = best.con > 0 ? score(best) < 2 : best.pro < 2 && looksLikeRest(rows, best);
  if (!isShaky) return { row: best.row, isDoubtful: false };
  // Nothing sets it apart, so only the first full row can be the header.
  const [first = best] = full;
  return { row: score(first) < 0 ? undefined : first.row, isDoubtful: score(first) >= 0 };
}

function isClear({ row, pro, headsNames }: Evidence, rows: readonly GridRow[]): boolean {
  const followsGap = (rows[rows.indexOf(row) - 1]?.number ?? 0) < row.number - 1;
  return headsNames ? pro > 3 || followsGap : pro > 1 && followsGap;
}

/** Compares each cell with those below it. */
function evidenceFor(rows: readonly GridRow[], index: number): Evidence {
  const row = rows[index] as GridRow;
  const text = textIn(row).toLowerCase();
  const below = rows
    .slice(index + 1, index + 1 + ROWS_COMPARED)
    .filter((other) => textIn(other).toLowerCase() !== text || other.cells.some(hasGivenName));
  let [pro, con, headsNames] = [0, 0, false];
  for (const [column, cell] of row.cells.entries()) {
    if (cell === '') continue;
    const values = valuesIn(below, column);
    const kinds = values.map(kindOf);
    const kind = kindOf(cell);
    const { role } = headingOf(cell);
    const isWorded = shareOf(kinds, (one) => one === 'words' || one === 'prose') > 0.5;
    if (kind !== 'words' && kind !== 'prose') {
      // A poll has dates above ticks, and "No" or "#" can head the numbers.
      const fits = shareOf(kinds, (one) => one === kind) >= 0.5 || kind === 'address';
      if (fits && !(/^(no\.?|#)$/i.test(cell) && kinds.includes('number')))
        con += kind === 'address' ? 3 : 1;
    } else if (values.includes(cell)) {
      con++;
    } else if (role === 'player' && (isWorded || values.length === 0) && !isSeries(cell, values)) {
      pro += 3;
      headsNames = true;
    } else if (isWorded && role === 'unknown' && hasGivenName(cell) && !cell.endsWith('?')) {
      con += 2;
    } else if (!isWorded && values.length > 0) {
      pro += kinds.includes('words') ? 0.5 : kinds.includes('number') ? 1 : 2;
      if (role !== 'unknown') pro++;
    } else if (cell.endsWith('?') || (role !== 'unknown' && !isFullName(cell))) {
      pro++;
    } else if (values.length > 5 && new Set(values).size <= values.length / 3) {
      // It is none of the few values that the column takes.
      pro += 0.5;
    }
  }
  return { row, pro, con, headsNames };
}

/** "Player 1" above "Player 2" is an entrant. */
function isSeries(cell: string, below: readonly string[]): boolean {
  const stem = (text: string): string => text.replace(/\d{1,4}$/, '');
  return below.some((value) => stem(value) === stem(cell));
}

/** A cell is written the way that the names below it are. */
function looksLikeRest(rows: readonly GridRow[], { row, pro }: Evidence): boolean {
  const below = rows.slice(rows.indexOf(row) + 1).slice(0, ROWS_COMPARED);
  const shape = (cell: string): string => `${isFullName(cell)} ${plainWordsIn(cell) > 0}`;
  const columns = row.cells
    .map((cell, column) => ({ cell, values: valuesIn(below, column) }))
    .filter(({ cell, values }) => cell !== '' && values.some((one) => kindOf(one) === 'words'));
  const named = columns.filter(
    ({ values }) => shareOf(values, isFullName) > 0.5 && new Set(values).size > values.length * 0.7,
  );
  // One word above one-word names proves nothing, so there a heading over numbers is enough.
  if (pro >= 1 && named.length === 0) return false;
  return (named.length > 0 ? named : columns).some(({ cell, values }) =>
    values.some((value) => shape(value) === shape(cell)),
  );
}

function continuesHeader(rows: readonly GridRow[], index: number): boolean {
  const row = rows[index];
  if (!row || index === rows.length - 1) return false;
  if (row.cells.some((cell) => SUBHEADING.test(cell))) return true;
  const { con, headsNames } = evidenceFor(rows, index);
  // An entrant whose role is "Player" is as full as the next row.
  return con === 0 && headsNames && filled(row).length < filled(rows[index + 1] as GridRow).length;
}
