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
  table.clear();
  if (source === 'simulated' || (source === 'plain' && kind !== 'port')) {
    await table.connect({ kind: source });
  } else if (kind !== 'port') {
    await table.connect({ kind: 'none' });
  }
  table.resume(stored);
}
