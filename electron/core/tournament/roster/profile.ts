// What a column is like, judged by its values.
import { nameKey } from '../../game/players.ts';
import type { GridRow } from './types.ts';
import { hasGivenName, isFullName, kindOf, plainWordsIn, shareOf, wordsIn } from './values.ts';

/** Each figure is a share, from 0 to 1. */
export interface Profile {
  readonly column: number;
  /** Its cells that are not empty. */
  readonly values: readonly string[];
  /** Most are words, and not addresses, dates, numbers, answers or sentences. */
  readonly isWorded: boolean;
  /** Enough are words or initials for a heading that promises names to be believed. */
  readonly couldBeNames: boolean;
  /** Most rows have one, and most are different. */
  readonly isVaried: boolean;
  /** Those that differ from all before them. */
  readonly distinct: number;
  readonly fullNames: number;
  /** Of the different values, so that "George Inn" counts once. */
  readonly givenNames: number;
  /** Those that recur in the email address of their row. */
  readonly inAddresses: number;
  /** Those that read like "see you there", and not like a name. */
  readonly phrases: number;
}

const SAMPLE_ROWS = 150;

/** Rows from all over a long list, which is enough to judge its columns by. */
export function sampleOf(rows: readonly GridRow[]): readonly GridRow[] {
  const step = Math.ceil(rows.length / SAMPLE_ROWS);
  return rows.filter((_, index) => index % step === 0);
}

export function valuesIn(rows: readonly GridRow[], column: number): string[] {
  return rows.map(({ cells }) => cells[column] ?? '').filter((cell) => cell !== '');
}

export function profilesOf(rows: readonly GridRow[], width: number): Profile[] {
  const addresses = rows.map(({ cells }) =>
    cells
      .filter((cell) => cell.includes('@'))
      .map((cell) => wordsIn(cell.slice(0, cell.indexOf('@'))).join(''))
      .join(' '),
  );
  return Array.from({ length: width }, (_, column) => {
    const values = valuesIn(rows, column);
    const wordShare = shareOf(values, (value) => kindOf(value) === 'words');
    const isWorded = wordShare > 0.5;
    const couldBeNames =
      wordShare > 0.25 || shareOf(values, (value) => /^[A-Z]$/.test(value)) > 0.5;
    const words = couldBeNames ? values : [];
    const distinct = new Set(values.map(nameKey)).size;
    const echoed = (isWorded ? rows : []).filter(({ cells }, index) =>
      wordsIn(cells[column] ?? '').some(
        (word) => word.length > 2 && addresses[index]?.includes(word),
      ),
    );
    return {
      column,
      values,
      isWorded,
      couldBeNames,
      isVaried: distinct > rows.length / 2 || (rows.length === 1 && distinct === 1),
      distinct: distinct / Math.max(1, values.length),
      fullNames: shareOf(words, isFullName),
      givenNames: shareOf([...new Set(words)], hasGivenName),
      inAddresses: echoed.length / Math.max(1, values.length),
      phrases: shareOf(words, (value) => plainWordsIn(value) > 0 && !hasGivenName(value)),
    };
  });
}

/** There is a positive sign that these are people, beyond their being words. */
export function showsPeople({ givenNames, inAddresses, values, distinct }: Profile): boolean {
  const count = givenNames * distinct * values.length;
  return (givenNames >= 0.25 && count > 1.5) || (inAddresses > 0.5 && distinct > 0.5);
}
