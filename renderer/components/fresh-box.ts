import { views } from '../app/views.ts';

/** Whether the box that answers at this table has never been set up. */
export function hasFreshBox(table: string): boolean {
  return views.boxes.tables.some(({ id, fresh }) => id === table && fresh);
}
