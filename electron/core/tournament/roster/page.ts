// As much of a list as the window shows at once.
import type { Fate, Roster } from './types.ts';

export interface RosterPage extends Roster {
  readonly hasMore: boolean;
  /** Of the whole list, and not only of this page. */
  readonly counts: Partial<Record<Fate['kind'], number>>;
}

const PAGE_ROWS = 100;
const CELL_LENGTH = 100;
const MOST_NOTES = 20;

/** `page` counts from 0. */
export function pageOf(roster: Roster, page: number): RosterPage {
  const { rows, notes, headings } = roster;
  const clipped = (cell: string): string => cell.slice(0, CELL_LENGTH).toWellFormed();
  const kinds = [...Map.groupBy(rows, ({ fate }) => fate.kind)];
  const more = notes.length > MOST_NOTES ? [`There are ${notes.length - MOST_NOTES} more.`] : [];
  return {
    ...roster,
    headings: headings.map(clipped),
    notes: [...notes.slice(0, MOST_NOTES), ...more],
    rows: rows
      .slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS)
      .map((row) => ({ ...row, cells: row.cells.map(clipped) })),
    hasMore: rows.length > (page + 1) * PAGE_ROWS,
    counts: Object.fromEntries(kinds.map(([kind, found]) => [kind, found.length])),
  };
}
