// Putting a game on a table, with the right box under it.
import { lastBox } from '../api/box-ids.ts';
import type { BoxChoice } from '../api/schemas.ts';
import { Refusal } from '../game/refusal.ts';
import type { StoredGame } from '../store/records.ts';
import { sourceNow } from './table-box.ts';
import type { Table } from './table.ts';
import type { Venue } from './venue.ts';

export async function connectTable(venue: Venue, table: Table, box: BoxChoice): Promise<void> {
  if (box.kind === 'port') {
    const holder = venue.holderOf(box.path, table);
    if (holder) throw new Refusal(`${box.path} is in use at ${holder.name}.`);
  }
  await table.connect(box);
}

/** Goes on with a stored game. A wooden box is never guessed at: the table keeps the port it has. */
export async function resumeAt(table: Table, stored: StoredGame): Promise<void> {
  const source = sourceNow(stored.game, lastBox(stored.events));
  const { kind } = table.box.choice;
  const wooden = source === 'plain' ? source : 'none';
  const needed = source === 'simulated' ? source : kind === 'port' ? null : wooden;
  // An empty table sends its window to the start screen, so it is emptied only to change the box.
  if (needed && needed !== kind) {
    table.clear();
    await table.connect({ kind: needed });
  }
  table.resume(stored);
}
