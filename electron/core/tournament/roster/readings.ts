// The ways in which columns could be put together to make a name.
import type { Heading, Part } from './headings.ts';
import { showsPeople, type Profile } from './profile.ts';
import type { GridRow } from './types.ts';
import { isParticle, shareOf, wordsIn } from './values.ts';

export type Column = Profile & { readonly heading: Heading; readonly title: string };
/** The columns that make one person's name, in order. */
export type Reading = readonly Column[];

export const MOSTLY = 0.85;
/** More than this many are not compared with each other, and are asked about. */
const MOST_COMPARED = 8;

export function numbersOf(columns: readonly Column[]): number[] {
  return columns.map(({ column }) => column);
}

/** Puts together the parts of each name that the headings in this role speak of. */
export function readingsOf(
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
    const [firsts, lasts] = [of('first'), of('last')];
    const wholes = [...of('name'), ...of('full')].filter(({ values }) =>
      values.some((value) => !/^[A-Z]$/.test(value)),
    );
    if (firsts.length > 1) return group.map(({ column }) => [column]);
    const half = [...firsts, ...lasts];
    const isOneHalf = (firsts.length === 0) !== (lasts.length === 0);
    const other = isOneHalf
      ? of('name').find((one) => copiedShare(rows, half, [one]) <= 0.5)
      : undefined;
    const rest = wholes.filter((one) => one !== other).map((one) => [one]);
    if (half.length === 0) return rest;
    const particles = worded.filter(
      (one) => one.heading.role === 'unknown' && shareOf(one.values, isParticle) > 0.7,
    );
    const filling = other ? [other] : firsts.length === 0 ? of('initial') : [];
    const joined = [
      ...(firsts.length > 0 ? firsts : filling),
      ...of('middle'),
      ...(role === 'partner' ? [] : particles),
      ...(lasts.length > 0 ? lasts : filling),
      ...of('suffix'),
    ];
    // Chinese and Japanese names start with the surname.
    return [lasts[0]?.title === '姓' ? joined.toReversed() : joined, ...rest];
  });
}

/** Columns under headings that are not understood, which may hold more of the name. */
export function otherHalves(reading: Reading, worded: readonly Column[]): Column[] {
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

export function wordsOf({ cells }: GridRow, reading: Reading): string[] {
  return reading.flatMap(({ column }) => wordsIn(cells[column] ?? ''));
}

/** The share of rows in which `copy` says nothing that `original` does not. */
export function copiedShare(rows: readonly GridRow[], copy: Reading, original: Reading): number {
  const said = rows.filter((row) => wordsOf(row, copy).length > 0);
  return shareOf(said, (row) =>
    new Set(wordsOf(row, copy)).isSubsetOf(new Set(wordsOf(row, original))),
  );
}

/** Of readings that give the same people, the fullest is kept, or else the first. */
export function withoutCopies(rows: readonly GridRow[], readings: readonly Reading[]): Reading[] {
  if (readings.length > MOST_COMPARED) return [...readings];
  return readings.filter(
    (reading, index) =>
      !readings.some(
        (other, place) =>
          place !== index &&
          copiedShare(rows, reading, other) === 1 &&
          (place < index || copiedShare(rows, other, reading) < 1),
      ),
  );
}
