// Putting a game on a table, with the right box under it.
import { isDeepStrictEqual } from 'node:util';
import { lastBox } from '../../api/box-ids.ts';
import type { BoxChoice } from '../../api/schemas.ts';
import { Refusal } from '../../core/game/refusal.ts';
import type { StoredGame } from '../../database/queries.ts';
import { requireSaved } from './tables.ts';
import { isUnderWay } from './game-in-play.ts';
import { sourceNow } from '../../devices/link/linked-box.ts';
import type { Table } from './table.ts';
import type { Venue } from '../../app/app.ts';

export async function connectTable(venue: Venue, table: Table, box: BoxChoice): Promise<void> {
  requireFreePort(venue, table, box);
  await table.connect(box);
}

/** Comes before anything is changed. `setAside` is the user's consent. */
export function requireFreeTable(table: Table, setAside: boolean): void {
  table.admit?.();
  const { live } = table;
  if (!live || !isUnderWay(live)) return;
  requireSaved(table, live.header.id, 'It cannot be set aside: finish or abandon it.');
  if (!setAside) {
    throw new Refusal('A game is being played at this table. Finish it, or set it aside.');
  }
}

/** Readies a table for a new game. Without `box`, it keeps the one that it has. */
export async function takeTable(
  venue: Venue,
  table: Table,
  { box, setAside = false }: { readonly box?: BoxChoice; readonly setAside?: boolean },
): Promise<void> {
  requireFreeTable(table, setAside);
  if (!box) return;
  requireFreePort(venue, table, box);
  await changeBox(table, box);
}

/** Goes on with a stored game. A wooden box is never guessed at: the table keeps the port it has. */
export async function resumeAt(table: Table, stored: StoredGame, setAside = false): Promise<void> {
  requireFreeTable(table, setAside);
  const source = sourceNow(stored.game, lastBox(stored.events));
  const { kind } = table.box.choice;
  const wooden = source === 'plain' ? source : 'none';
  const needed = source === 'simulated' ? source : kind === 'port' ? null : wooden;
  if (needed) await changeBox(table, { kind: needed });
  table.resume(stored);
}

/** An empty table sends its window to the start screen, so it is emptied only for another box. */
async function changeBox(table: Table, box: BoxChoice): Promise<void> {
  if (isDeepStrictEqual(box, table.box.choice)) return;
  table.clear();
  await table.connect(box);
}

function requireFreePort(venue: Venue, table: Table, box: BoxChoice): void {
  if (box.kind !== 'port') return;
  const holder = venue.holderOf(box.path, table);
  if (holder) throw new Refusal(`${box.path} is in use at ${holder.name}.`);
}
