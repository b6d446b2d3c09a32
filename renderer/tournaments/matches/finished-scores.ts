import type { SheetRow, SheetView } from '../../../electron/api/table-view.ts';

/** By the entrant's name, the scores of those who have had all their turns in a game. */
export function finishedScores(
  sheet: SheetView,
  turns: number | null,
  pairs: boolean,
): Map<string, number> {
  const isDone = ({ status, cells }: SheetRow): boolean =>
    status === 'out' || (turns !== null && Boolean(cells[turns - 1]));
  // The first members of the pairs are seated, and then the second.
  const seats = sheet.rows.toSorted((a, b) => a.player - b.player);
  const sides = Map.groupBy(seats, ({ player }) => player % (seats.length / (pairs ? 2 : 1)));
  return new Map(
    [...sides.values()]
      .filter((rows) => rows.every(isDone))
      .map((rows) => [
        rows.map(({ name }) => name).join(' & '),
        rows.reduce((sum, { total }) => sum + (total ?? 0), 0),
      ]),
  );
}
