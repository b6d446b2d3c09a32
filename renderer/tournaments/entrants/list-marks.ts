// How the organiser's clicks on a sheet change what the reader is told.
import type { RosterMarks } from '../../../electron/api/tournament-calls.ts';
import type { Columns } from '../../../electron/api/tournament-view.ts';

export type ColumnUse = keyof Columns;

const MARK_FOR = { name: 'columns', partner: 'partner', seed: 'seed' } as const;

function without(numbers: readonly number[] = [], dropped: readonly number[]): number[] {
  return numbers.filter((number) => !dropped.includes(number));
}

export function markRows(marks: RosterMarks, rows: readonly number[], kept: boolean): RosterMarks {
  return {
    ...marks,
    keep: [...without(marks.keep, rows), ...(kept ? rows : [])],
    leaveOut: [...without(marks.leaveOut, rows), ...(kept ? [] : rows)],
    strangers: without(marks.strangers, rows),
  };
}

export function markStranger(marks: RosterMarks, row: number, isStranger: boolean): RosterMarks {
  return {
    ...marks,
    strangers: [...without(marks.strangers, [row]), ...(isStranger ? [row] : [])],
  };
}

/**
 * `column` counts from 0, as `shown` does. A column that is in use is dropped. Otherwise the first
 * click replaces the reader's own choice, and later ones add to it.
 */
export function markColumn(
  marks: RosterMarks,
  shown: Columns,
  use: ColumnUse,
  column: number,
): RosterMarks {
  const number = column + 1;
  const used = shown[use].map((index) => index + 1);
  const own = marks[MARK_FOR[use]] ?? [];
  const isDropped = own.includes(number) || (use !== 'name' && used.includes(number));
  const chosen = isDropped ? without(used, [number]) : [...(use === 'seed' ? [] : own), number];
  return { ...marks, [MARK_FOR[use]]: chosen };
}
