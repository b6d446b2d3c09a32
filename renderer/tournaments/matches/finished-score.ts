import type { SheetRow, SheetView } from '../../../electron/api/table-view.ts';
import type { EntrantView } from '../../../electron/api/tournament-view.ts';

/** An entrant's score in a game that is still going on. Null until they have had all their turns. */
export function finishedScore(
  sheet: SheetView,
  turns: number | null,
  { people }: EntrantView,
): number | null {
  const isDone = ({ status, cells }: SheetRow): boolean =>
    status === 'out' || (turns !== null && Boolean(cells[turns - 1]));
  const rows = sheet.rows.filter((row) => people.some(({ id }) => id === row.id));
  if (rows.length === 0 || !rows.every(isDone)) return null;
  return rows.reduce((sum, { total }) => sum + (total ?? 0), 0);
}
