// Which columns hold the names, by their headings and their values together.
import { describeColumn } from './chosen-columns.ts';
import type { Layout } from './header.ts';
import { headingOf, type Heading } from './headings.ts';
import { profilesOf, sampleOf, showsPeople } from './profile.ts';
import {
  copiedShare,
  MOSTLY,
  numbersOf,
  otherHalves,
  readingsOf,
  withoutCopies,
  wordsOf,
  type Column,
  type Reading,
} from './readings.ts';
import type { Columns, GridRow } from './types.ts';

export interface FoundColumns extends Columns {
  /** Why no columns could be chosen for the names. */
  readonly question: string | null;
  /** Columns that seem to hold people too, such as "Guest name". */
  readonly passedOver: readonly number[];
}

/** The plausible readings. One that is not `isSure` is only a suggestion. */
interface Candidates {
  readonly readings: readonly Reading[];
  readonly isSure: boolean;
}

const COLUMNS_LISTED = 8;

export function findColumns(layout: Layout, pairs: boolean): FoundColumns {
  const rows = sampleOf(layout.body);
  const all = profilesOf(rows, layout.headings.length).map((profile): Column => {
    const title = layout.headings[profile.column] ?? '';
    return { ...profile, title, heading: headingOf(title) };
  });
  const worded = all.filter((one) => ('part' in one.heading ? one.couldBeNames : one.isWorded));
  const headed = (role: Heading['role']): Reading[] =>
    withoutCopies(rows, readingsOf(worded, role, rows));

  const { readings, isSure } = layout.isTable
    ? candidates(worded, headed('player'), headed('vague'), rows)
    : { readings: fullest(worded, all), isSure: true };
  const [one = [], two] = readings;
  const partners = headed('partner').filter((other) => copiedShare(rows, other, one) <= 0.5);
  const arePairs = pairs && readings.length === 2 && partners.length === 0 && areAlike(readings);
  const seed = all.filter(({ heading }) => heading.role === 'seed').slice(0, 1);
  const answer = (name: Reading, question: string | null): FoundColumns => ({
    name: numbersOf(name),
    partner: numbersOf((arePairs ? two : partners[0]) ?? []),
    seed: numbersOf(seed),
    question,
    passedOver: numbersOf(
      headed('vague')
        .flat()
        .filter((other) => !one.includes(other)),
    ),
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

/** A list has one column, but need not start at the left. */
function fullest(worded: readonly Column[], all: readonly Column[]): Reading[] {
  const [best] = (worded.length > 0 ? worded : all).toSorted(
    (a, b) => b.values.length - a.values.length,
  );
  return best ? [[best]] : [];
}

function candidates(
  worded: readonly Column[],
  headed: readonly Reading[],
  vague: readonly Reading[],
  rows: readonly GridRow[],
): Candidates {
  const inRole = (role: Heading['role']): Column[] =>
    worded.filter(({ heading }) => heading.role === role);
  const alone = (columns: readonly Column[]): Reading[] => columns.map((column) => [column]);
  const sure = (readings: readonly Reading[]): Candidates => ({ readings, isSure: true });
  const isVaried = (reading: Reading): boolean =>
    new Set(rows.map((row) => wordsOf(row, reading).join())).size > rows.length / 2 &&
    reading.some(({ values }) => values.length > rows.length / 2);
  const open = inRole('unknown').filter((one) => one.isVaried || showsPeople(one));

  // A heading is believed unless the people are plainly in another column.
  for (const readings of [headed, vague].map((found) => found.filter(isVaried))) {
    if (readings.length === 0) continue;
    const isBorneOut = readings.flat().some((one) => one.givenNames + one.inAddresses > 0);
    const rivals = isBorneOut ? [] : open.filter((one) => showsPeople(one) && one.givenNames > 0.5);
    const plainer = readings.some((one) => headed.includes(one)) ? [] : headed;
    return sure(withoutCopies(rows, [...readings, ...plainer, ...alone(rivals)]));
  }
  if (headed.length > 0) return sure([...headed, ...alone(open.filter(couldBePeople))]);

  const named = [...inRole('team'), ...inRole('others-name')].filter((one) => one.isVaried);
  const possible = withoutCopies(rows, alone([...open, ...named])).flat();
  const best = possible.filter((one) =>
    possible.every((other) => other === one || beats(one, other)),
  );
  const [only] = best;
  if (only && only.heading.role !== 'others-name') {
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

/** Two columns of people, and not people beside their pubs or their surnames. */
function areAlike(readings: readonly Reading[]): boolean {
  const starts = readings.flatMap((reading) => reading.slice(0, 1));
  return starts.every(({ heading, givenNames }) => heading.role === 'player' || givenNames > 0);
}
