import type { ColumnView, StandingsView } from '../../../electron/api/tournament-view.ts';
import { inPages, shapeAt, type Shape } from '../../tv/sections.ts';
import type { DrawSection } from './scene.ts';

/** Tables across, and rows down. */
// prettier-ignore
const SHAPES: Shape[] = [
  [3, 14], [2, 14], [2, 11], [2, 8], [1, 14], [1, 11], [1, 8], [1, 5], [1, 3], [1, 2], [1, 1],
];
/** A table's name and headings, as a number of rows. */
const HEAD = 2;
const SHALLOW_ROWS = 4;

export function standingsSection(
  groups: readonly StandingsView[],
  columns: readonly ColumnView[],
  title?: string,
): DrawSection {
  // A lone table has its name and its tie said once, and not over each of its columns.
  const lone = groups.length === 1 ? groups[0] : undefined;
  const tables = lone ? [{ ...lone, name: '', tie: null }] : groups;
  const sizes = groups.map(({ rows }) => rows.length);
  return {
    key: `${title} standings ${sizes.join()} ${groups.some(({ tie }) => tie !== null)}`,
    isShallow: groups.length <= 2 && Math.max(...sizes) <= SHALLOW_ROWS,
    pages(squeeze) {
      const [across, down] = shapeAt(SHAPES, squeeze);
      const blocks = tables.flatMap((table) =>
        inPages(table.rows, down).map((rows) => ({ ...table, rows })),
      );
      const deepest = Math.max(...blocks.map(({ rows }) => rows.length));
      const most = across * Math.floor((down + HEAD) / (deepest + HEAD));
      const note = lone?.tie ?? undefined;
      return inPages(blocks, most).map((page) => ({
        kind: 'standings',
        title,
        note,
        groups: page,
        columns,
      }));
    },
  };
}
