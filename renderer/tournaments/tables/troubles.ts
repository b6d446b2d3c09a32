import { computed, type ComputedRef } from 'vue';
import type { TableView } from '../../../electron/api/table-view.ts';
import type { DrawTable, TableNote } from '../../../electron/api/tournament-view.ts';
import { views } from '../../app/views.ts';

export type Troubles = ReadonlyMap<string, string>;

/** What each table that needs the organiser needs, by its id. */
export function useTroubles(id: () => string): ComputedRef<Troubles> {
  return computed((before) => {
    const notes = views[`desk:${id()}`]?.notes ?? {};
    const now = new Map<string, string>();
    for (const table of views[`draw:${id()}`]?.tables ?? []) {
      const live = views[`table:${table.id}`];
      const trouble = table.open && live && troubleAt(table, live, notes[table.id]);
      if (trouble) now.set(table.id, trouble);
    }
    // Every flip comes through here, and must redraw nothing but its own table.
    const same = before?.size === now.size && [...now].every(([at, is]) => before.get(at) === is);
    return same ? before : now;
  });
}

/** A wrong flip is not listed: the players put that right themselves. */
function troubleAt(
  { match }: DrawTable,
  { box, board }: TableView,
  note: TableNote | undefined,
): string | null {
  if (note?.problem) return note.problem;
  if (box.kind === 'none') return 'It has no box. Choose one.';
  if (box.trouble) return box.trouble;
  if (box.camera?.trouble) return `${box.camera.trouble.text}. ${box.camera.trouble.remedy}`;
  if (board?.prompt.kind === 'doubt') return 'The camera is not sure of a die. Open the table.';
  if (board?.prompt.kind === 'missed') return 'Rolls were missed. Open the table to settle them.';
  if (board?.prompt.kind === 'paused') return 'Its game is paused.';
  if (!note?.quiet) return null;
  return match?.status === 'called'
    ? 'Nobody has rolled yet. Call the players again, or record a no-show.'
    : 'Nothing has been played for some minutes.';
}
