// Reads a list of entrants as people save, paste or type one.
import { nameKey, tidyName } from '../../game/players.ts';
import { Refusal } from '../../game/refusal.ts';
import { joinWords } from '../../game/words.ts';
import { columnsOf, widthOf, type ColumnChoice, type Columns } from './columns.ts';
import { rowsOf, type GridRow } from './grid.ts';
import { quote, sheetOf } from './header.ts';
import { textOf } from './text.ts';
import { areFullNames, withoutListMark } from './words.ts';

export { MAX_ROSTER_BYTES } from './text.ts';

/** As the `enter` command takes it. */
export interface ListedEntrant {
  readonly name: string;
  readonly partner: string | null;
  readonly seed: number | null;
}

export interface Roster {
  /** Empty while there is a question. */
  readonly entrants: ListedEntrant[];
  /** Why the names could not be told from the rest. Read again with `columns` to answer it. */
  readonly question: string | null;
  /** What was left out or assumed. */
  readonly notes: readonly string[];
  readonly preview: {
    readonly header: readonly string[] | null;
    readonly rows: readonly (readonly string[])[];
    readonly width: number;
    readonly columns: Columns;
  };
}

const PREVIEW_ROWS = 10;
const MAX_NOTES = 20;
const MOST_NAMED = 4;
const BETWEEN_PARTNERS = /[&/+]| and /i;

export function readRoster(input: Uint8Array | string, choice: ColumnChoice = {}): Roster {
  const notes: string[] = [];
  const sheet = sheetOf(rowsOf(textOf(input, notes)), notes);
  if (sheet.body.length === 0) throw new Refusal('There are no names in this list.');

  const { question, ...columns } = columnsOf(sheet, choice, notes);
  const rows = question ? [] : sheet.body;
  const entrants = rows.flatMap((row) => readRow(row, columns, choice, notes) ?? []);
  if (!question && entrants.length === 0) throw new Refusal('The column for names is empty.');
  notes.sort((a, b) => rowNamedIn(a) - rowNamedIn(b));
  noteNamesakes(entrants, notes);
  noteSharedSeeds(entrants, notes);

  const more =
    notes.length > MAX_NOTES ? [`There are ${notes.length - MAX_NOTES} more notes.`] : [];
  return {
    entrants,
    question,
    notes: [...notes.slice(0, MAX_NOTES), ...more],
    preview: {
      header: sheet.header?.cells ?? null,
      rows: sheet.body.slice(0, PREVIEW_ROWS).map(({ cells }) => cells),
      width: widthOf(sheet),
      columns,
    },
  };
}

function readRow(
  row: GridRow,
  columns: Columns,
  { pairs }: ColumnChoice,
  notes: string[],
): ListedEntrant | null {
  const cell = (column: number | null): string =>
    column === null ? '' : (row.cells[column] ?? '');
  const written = withoutListMark(columns.name.map(cell).join(' ').trim());
  if (!/[^\s\p{C}]/u.test(written) || /^\d+[.)]$/.test(written)) {
    notes.push(`Row ${row.number} has no name, and was left out.`);
    return null;
  }
  if (written.endsWith(':')) {
    notes.push(`Row ${row.number} was left out as a heading: ${quote(written)}.`);
    return null;
  }
  const together = pairs && columns.partner === null ? partnersIn(written) : [];
  const [name = '', partner = ''] =
    together.length === 2 ? together : [written, withoutListMark(cell(columns.partner))];
  if (pairs && partner.trim() === '') notes.push(`Row ${row.number} has no partner.`);
  if (row.cells.length === 1 && name.includes(',')) {
    notes.push(`Row ${row.number} has a comma, and was read as one name.`);
  }
  try {
    return {
      name: tidyName(name),
      partner: partner.trim() === '' ? null : tidyName(partner),
      seed: readSeed(row, cell(columns.seed), notes),
    };
  } catch (error) {
    throw new Refusal(`Row ${row.number}: ${(error as Refusal).message}`);
  }
}

/** "Nash, Ivy" is one person, and "Ivy Nash, Joe Orr" are two. */
function partnersIn(written: string): string[] {
  const halves = written.split(',').map((half) => half.trim());
  return halves.length === 2 && areFullNames(halves) ? halves : written.split(BETWEEN_PARTNERS);
}

function readSeed(row: GridRow, cell: string, notes: string[]): number | null {
  const [, digits] = /^#?0*([1-9]\d{0,5})(?:[.,]0{0,2}|st|nd|rd|th)?$/i.exec(cell) ?? [];
  if (digits) return Number(digits);
  if (cell !== '' && cell !== '-') {
    notes.push(`Row ${row.number} is unseeded: ${quote(cell)} is not a whole number from 1 up.`);
  }
  return null;
}

/** 0 for a note on the whole list. */
function rowNamedIn(note: string): number {
  return Number(/^Row (\d+)/.exec(note)?.[1] ?? 0);
}

function noteSharedSeeds(entrants: readonly ListedEntrant[], notes: string[]): void {
  for (const [seed, sharing] of Map.groupBy(entrants, (entrant) => entrant.seed)) {
    if (seed === null || sharing.length === 1) continue;
    const names = sharing.map((entrant) => peopleOf(entrant).join(' & '));
    const who = names.length > MOST_NAMED ? `${names.length} entrants` : joinWords(names);
    notes.push(`${who} share seed ${seed}, so a seeded draw orders them by lot.`);
  }
}

function noteNamesakes(entrants: readonly ListedEntrant[], notes: string[]): void {
  for (const [name, ...others] of Map.groupBy(entrants.flatMap(peopleOf), nameKey).values()) {
    if (name && others.length > 0) {
      notes.push(`${name} is listed ${others.length + 1} times.`);
    }
  }
}

function peopleOf({ name, partner }: Pick<ListedEntrant, 'name' | 'partner'>): string[] {
  return partner === null ? [name] : [name, partner];
}
