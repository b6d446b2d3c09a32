// Which columns hold the names, by their headings and their values together.
import { describeColumn } from './chosen-columns.ts';
import type { Layout } from './header.ts';
import { headingOf, type Heading, type Part } from './headings.ts';
import { profilesOf, sampleOf, showsPeople, type Profile } from './profile.ts';
import type { Columns, GridRow } from './types.ts';
import { isParticle, shareOf, wordsIn } from './values.ts';

type Column = Profile & { readonly heading: Heading; readonly title: string };
/** The columns that make one person's name, in order. */
type Reading = readonly Column[];

export interface FoundColumns extends Columns {
  /** Why no columns could be chosen for the names. */
  readonly question: string | null;
}

const COLUMNS_LISTED = 8;
const MOSTLY = 0.85;

export function findColumns(layout: Layout, pairs: boolean): FoundColumns {
  const rows = sampleOf(layout.body);
  const all = profilesOf(rows, layout.headings.length).map((profile): Column => {
    const title = layout.headings[profile.column] ?? '';
    return { ...profile, title, heading: headingOf(title) };
  });
  const worded = all.filter(({ isWorded }) => isWorded);
  const headed = (role: Heading['role']): Reading[] =>
    withoutCopies(rows, readingsOf(worded, role, rows));

  const { readings, isSure } = layout.isTable
    ? candidates(worded, headed('player'), headed('vague'), rows)
    : { readings: fullest(worded, all), isSure: true };
  const [one = [], two] = readings;
  const partners = headed('partner').filter((other) => !isCopy(rows, other, one));
  const arePairs = pairs && readings.length === 2 && partners.length === 0 && areAlike(readings);
  const seed = all.filter(({ heading }) => heading.role === 'seed').slice(0, 1);
  const answer = (name: Reading, question: string | null): FoundColumns => ({
    name: numbersOf(name),
    partner: numbersOf((arePairs ? two : partners[0]) ?? []),
    seed: numbersOf(seed),
    question,
  });
  if (arePairs) return answer(one, null);
  if (readings.length === 0) {
    return answer([], 'No column holds names. Check that this is the right list.');
  }

  const rivals = two ? readings.flat() : [...one, ...otherHalves(one, worded)];
  if (isSure && rivals.length === one.length) return answer(one, null);
  const listed = [...new Set(numbersOf(rivals))].sort((a, b) => a - b).slice(0, COLUMNS_LISTED);
  const cause =
    listed.length > 1
      ? 'More than one column could hold the names, or a part of them'
      : 'No column clearly holds names. The likeliest is';
  const described = listed.map((column) => describeColumn(layout, column)).join(', ');
  return answer([], `${cause}: ${described}. Choose the column.`);
}

function numbersOf(columns: readonly Column[]): number[] {
  return columns.map(({ column }) => column);
}

/** A list has one column, but need not start at the left. */
function fullest(worded: readonly Column[], all: readonly Column[]): Reading[] {
  const [best] = (worded.length > 0 ? worded : all).toSorted(
    (a, b) => b.values.length - a.values.length,
  );
  return best ? [[best]] : [];
}

/** The plausible readings. One that is not `isSure` is only a suggestion. */
function candidates(
  worded: readonly Column[],
  headed: readonly Reading[],
  vague: readonly Reading[],
  rows: readonly GridRow[],
): { readings: readonly Reading[]; isSure: boolean } {
  const inRole = (role: Heading['role']): Column[] =>
    worded.filter(({ heading }) => heading.role === role);
  const alone = (columns: readonly Column[]): Reading[] => columns.map((column) => [column]);
  const sure = (readings: readonly Reading[]) => ({ readings, isSure: true });
  const isVaried = (reading: Reading): boolean =>
    new Set(rows.map((row) => wordsOf(row, reading).join())).size > rows.length / 2 &&
    reading.some(({ values }) => values.length > rows.length / 2);
  const open = inRole('unknown').filter((one) => one.isVaried || showsPeople(one));

  // A heading is believed unless the people are plainly in another column.
  for (const readings of [headed, vague].map((found) => found.filter(isVaried))) {
    if (readings.length === 0) continue;
    const isBorneOut = readings.flat().some((one) => one.givenNames + one.inAddresses > 0);
    const rivals = isBorneOut ? [] : open.filter((one) => showsPeople(one) && one.givenNames > 0.5);
    return sure(withoutCopies(rows, [...readings, ...alone(rivals)]));
  }
  if (headed.length > 0) return sure([...headed, ...alone(open.filter(couldBePeople))]);

  const teams = inRole('team').filter((one) => one.isVaried);
  const possible = withoutCopies(rows, alone([...open, ...teams])).flat();
  const best = possible.filter((one) =>
    possible.every((other) => other === one || beats(one, other)),
  );
  const [only] = best;
  if (only) {
    // Few different values, or a single word, may mean that the people are in another column.
    const isWhole = only.fullNames > 0.5 && (only.distinct > MOSTLY || showsPeople(only));
    const others = inRole('unknown').filter((one) => one !== only && isSubstantial(one, rows));
    const isSure =
      worded.length === 1 || (only.phrases <= 0.5 && (isWhole || only.distinct > MOSTLY));
    return { readings: alone(isWhole ? [only] : [only, ...others]), isSure };
  }
  const isSure = worded.length === 1 && worded.every(({ title }) => title === '');
  return { readings: alone(possible.length > 0 ? possible : worded), isSure };
}

/** Whole names, with signs of being people or with no repeats, where `other` has neither. */
function beats(one: Column, other: Column): boolean {
  if (one.fullNames < 0.8 || one.distinct <= MOSTLY || showsPeople(other)) return false;
  // A second column of people could lack a common given name by chance.
  const isAlike = other.fullNames > 0.5 && other.distinct > MOSTLY && other.phrases <= 0.5;
  if (isAlike) return one.inAddresses > 0.5 && other.givenNames === 0;
  if (showsPeople(one)) return true;
  if (other.givenNames > 0.4) return false;
  const isCategory = other.distinct <= 0.7 && (one.distinct === 1 || one.values.length > 20);
  return isCategory || (other.phrases > 0.5 && one.phrases === 0);
}

/** Filled in and varied enough to be names, or a part of them. */
function isSubstantial({ values, distinct, phrases }: Column, rows: readonly GridRow[]): boolean {
  const isVaried = distinct * values.length > 2.5 || rows.length < 8;
  return values.length > rows.length / 2 && phrases <= 0.5 && isVaried;
}

function couldBePeople(column: Column): boolean {
  return showsPeople(column) || column.fullNames > 0.5;
}

/** Puts together the parts of each name that the headings in this role speak of. */
function readingsOf(
  worded: readonly Column[],
  role: Heading['role'],
  rows: readonly GridRow[],
): Reading[] {
  const parted = worded.flatMap((column) =>
    'part' in column.heading && column.heading.role === role ? { column, ...column.heading } : [],
  );
  const groups = [...Map.groupBy(parted, ({ owner }) => owner).values()];
  const isHalf = ({ part }: { part: Part }): boolean => part !== 'name' && part !== 'full';
  // "Player first name" and a bare "Surname" are one name.
  const areScattered = groups.every((group) => group.length === 1) && parted.some(isHalf);
  return (areScattered ? [parted] : groups).flatMap((group) => {
    const of = (part: Part): Column[] =>
      group.filter((one) => one.part === part).map(({ column }) => column);
    const [firsts, lasts, wholes] = [of('first'), of('last'), [...of('name'), ...of('full')]];
    if (firsts.length > 1) return group.map(({ column }) => [column]);
    const half = [...firsts, ...lasts];
    const isOneHalf = (firsts.length === 0) !== (lasts.length === 0);
    const other = isOneHalf ? of('name').find((one) => !isCopy(rows, half, [one])) : undefined;
    const rest = wholes.filter((one) => one !== other).map((one) => [one]);
    if (half.length === 0) return rest;
    const particles = worded.filter(
      (one) => one.heading.role === 'unknown' && shareOf(one.values, isParticle) > 0.7,
    );
    const filling = other ? [other] : [];
    const joined = [
      ...(firsts.length > 0 ? firsts : filling),
      ...of('middle'),
      ...(role === 'partner' ? [] : particles),
      ...(lasts.length > 0 ? lasts : filling),
      ...of('suffix'),
    ];
    return [joined, ...rest];
  });
}

/** Columns under headings that are not understood, which may hold more of the name. */
function otherHalves(reading: Reading, worded: readonly Column[]): Column[] {
  const places = numbersOf(reading);
  const [left, right] = [Math.min(...places), Math.max(...places)];
  const strange = worded.filter(
    (one) =>
      !reading.includes(one) &&
      one.heading.role === 'unknown' &&
      wordsIn(one.title).length <= 3 &&
      !one.title.endsWith('?') &&
      one.phrases <= 0.5,
  );
  const [only] = reading;
  if (reading.length > 1 || !only) {
    const between = strange.filter(({ column }) => column > left && column < right);
    const isMiddle = (one: Column): boolean =>
      showsPeople(one) || (one.distinct > MOSTLY && one.fullNames < 0.5);
    return right - left === reading.length ? between.filter(isMiddle) : [];
  }
  const part = 'part' in only.heading ? only.heading.part : null;
  if (part === 'first' || part === 'last') return strange.filter(({ isVaried }) => isVaried);
  if (part === 'full' || only.fullNames > 0.5) return [];
  return strange.filter(
    ({ column, isVaried }) => Math.abs(column - left) === 1 && (isVaried || part === null),
  );
}

/** Two columns of people, and not people beside their pubs or their surnames. */
function areAlike(readings: readonly Reading[]): boolean {
  const starts = readings.flatMap((reading) => reading.slice(0, 1));
  return starts.every(({ heading, givenNames }) => heading.role === 'player' || givenNames > 0);
}

function wordsOf({ cells }: GridRow, reading: Reading): string[] {
  return reading.flatMap(({ column }) => wordsIn(cells[column] ?? ''));
}

/** In nearly every row, `copy` says nothing that `original` does not. */
function isCopy(rows: readonly GridRow[], copy: Reading, original: Reading): boolean {
  const said = rows.filter((row) => wordsOf(row, copy).length > 0);
  const isRepeated = (row: GridRow): boolean =>
    new Set(wordsOf(row, copy)).isSubsetOf(new Set(wordsOf(row, original)));
  return shareOf(said, isRepeated) > 0.9;
}

/** Of readings that give the same people, the fullest is kept, or else the first. */
function withoutCopies(rows: readonly GridRow[], readings: readonly Reading[]): Reading[] {
  if (readings.length > COLUMNS_LISTED) return [...readings];
  return readings.filter(
    (reading, index) =>
      !readings.some(
        (other, place) =>
          place !== index &&
          isCopy(rows, reading, other) &&
          (place < index || !isCopy(rows, other, reading)),
      ),
  );
}
