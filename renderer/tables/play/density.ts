import type { SheetView } from '../../../electron/api/table-view.ts';

/** Each density, with the most lines that it has room for above the log, and above advice. */
const ROOM = {
  tall: Object.entries({ roomy: 5, close: 8, tight: 12, paired: 42 }),
  short: Object.entries({ roomy: 3.5, close: 5.5, tight: 7, paired: 20 }),
};

/** A longer name would take two lines of the largest type. */
const ROOMY_LETTERS = 15;

/** How closely the scores are set. `paired` and `packed` are in columns. */
export function densityOf({ rows, columns, teams }: SheetView, short = false): string {
  const lines = rows.length * (columns.length > 1 ? 1.65 : 1) + teams.length;
  const density = ROOM[short ? 'short' : 'tall'].find(([, room]) => lines <= room)?.[0] ?? 'packed';
  return density === 'roomy' && rows.some(({ name }) => name.length > ROOMY_LETTERS)
    ? 'close'
    : density;
}

export function isInColumns(sheet: SheetView, short = false): boolean {
  return ['paired', 'packed'].includes(densityOf(sheet, short));
}
