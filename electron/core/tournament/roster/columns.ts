// Which columns hold the names.
import { nameKey } from '../../game/players.ts';
import { Refusal } from '../../game/refusal.ts';
import { quote, type Sheet } from './header.ts';
import { areFullNames, couldBeName, headingOf, type Heading } from './words.ts';

/** Columns count from 0. */
export interface Columns {
  /** Joined with a space, as a first and a last name are. Empty while there is a question. */
  readonly name: readonly number[];
  readonly partner: number | null;
  readonly seed: number | null;
}

export interface ColumnChoice {
  /** By heading, or by number from 1. */
  readonly columns?: readonly (string | number)[] | undefined;
  /** Entrants are pairs, so "Ann & Bob", or two columns of names, are one entrant. */
  readonly pairs?: boolean | undefined;
}

export function columnsOf(
  sheet: Sheet,
  choice: ColumnChoice,
  notes: string[],
): Columns & { question: string | null } {
  const headings = sheet.header?.cells.map(headingOf) ?? [];
  const headed = (kind: Heading): number[] =>
    [...headings.keys()].filter((column) => headings[column] === kind);
  const [partner = null] = headed('partner');
  const [seed = null] = headed('seed');
  const answer = (name: number[]): Columns & { question: null } => ({
    name,
    partner: partner !== null && name.includes(partner) ? null : partner,
    seed,
    question: null,
  });
  if (choice.columns?.length)
    return answer(choice.columns.map((given) => findColumn(sheet, given)));

  const [[first], [last]] = [headed('first'), headed('last')];
  // "Player #" is headed like the names, but holds numbers.
  const withWords = headed('name').filter((column) => valuesIn(sheet, column).some(couldBeName));
  const names = withWords.length > 0 ? withWords : headed('name');
  const [name] = names;
  if (first !== undefined && last !== undefined) return answer([first, last]);
  // Beside "Vorname" or "Surname", "Name" is the other half.
  if (names.length === 1 && name !== undefined) {
    if (first !== undefined && !hasFullNames(sheet, name)) return answer([first, name]);
    return answer(last !== undefined && !hasFullNames(sheet, name) ? [name, last] : [name]);
  }

  const worded = wordedColumns(sheet).filter(
    (column) => column !== partner && headings[column] !== 'other',
  );
  const familiar = [names, headed('first'), headed('last'), headed('team')].find(
    (found) => found.length > 0,
  );
  const candidates = familiar ?? withoutLabels(sheet, worded, notes);
  const [one, two] = candidates;
  if (one === undefined)
    throw new Refusal('No column holds names. Check that this is the right list.');
  if (two === undefined) return answer([one]);
  if (choice.pairs && candidates.length === 2 && partner === null)
    return { ...answer([one]), partner: two };

  const cause = familiar
    ? 'More than one column is headed as the names'
    : 'No column is headed "Name", and more than one could hold the names';
  const listed = candidates.slice(0, 6).map((column) => describe(sheet, column));
  return { ...answer([]), question: `${cause}: ${listed.join(', ')}. Choose the column.` };
}

export function widthOf({ header, body }: Sheet): number {
  return Math.max(header?.cells.length ?? 0, ...body.map(({ cells }) => cells.length));
}

function valuesIn({ body }: Sheet, column: number): string[] {
  return body.flatMap(({ cells }) => cells[column] ?? []).filter((cell) => cell !== '');
}

function wordedColumns(sheet: Sheet): number[] {
  return Array.from({ length: widthOf(sheet) }, (_, column) => column).filter((column) => {
    const values = valuesIn(sheet, column);
    return values.filter(couldBeName).length > values.length / 2;
  });
}

function hasFullNames(sheet: Sheet, column: number): boolean {
  return areFullNames(valuesIn(sheet, column));
}

/** A column of full names is preferred to one that repeats itself or is mostly empty. */
function withoutLabels(sheet: Sheet, worded: number[], notes: string[]): number[] {
  const varied = worded.filter(
    (column) => new Set(valuesIn(sheet, column).map(nameKey)).size > sheet.body.length / 2,
  );
  const [only] = varied;
  if (worded.length < 2 || only === undefined || varied.length > 1 || !hasFullNames(sheet, only))
    return worded;
  notes.push(`The names were taken from ${describe(sheet, only)}.`);
  return varied;
}

function describe(sheet: Sheet, column: number): string {
  const heading = sheet.header?.cells[column] ?? '';
  const [example = ''] = valuesIn(sheet, column);
  return `column ${column + 1} (${quote(heading === '' ? example : heading)})`;
}

function findColumn(sheet: Sheet, given: string | number): number {
  const text = String(given).trim();
  const headed = sheet.header?.cells.findIndex((cell) => nameKey(cell) === nameKey(text)) ?? -1;
  const column = /^\d+$/.test(text) ? Number(text) - 1 : headed;
  const width = widthOf(sheet);
  if (column >= 0 && column < width) return column;
  throw new Refusal(
    `There is no column ${quote(text)}. Give a heading, or a number from 1 to ${width}.`,
  );
}
