// Putting a game on a table, with the right box under it.
import { lastBox } from '../api/box-ids.ts';
import type { BoxChoice } from '../api/schemas.ts';
import { Refusal } from '../game/refusal.ts';
import type { StoredGame } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { canPlayOn, sourceNow } from './table-box.ts';
import type { Table } from './table.ts';
import type { Venue } from './venue.ts';

/** The unfinished game that was played last on this kind of box, or on any. */
export async function latestUnfinished(store: Store, box: BoxChoice | null): Promise<StoredGame> {
  const games = [(await store.newestUnplayedGame()) ?? [], await store.unfinishedGames()]
    .flat()
    .sort((a, b) => b.lastEventAt - a.lastEventAt);
  const latest = games.find((game) => !box || canPlayOn(game, box));
  const stored = latest && (await store.loadGame(latest.id));
  if (stored) return stored;
  const where =
    box && games.length > 0 ? ` on a ${box.kind === 'simulated' ? 'simulated' : 'real'} box` : '';
  throw new Refusal(`There is no unfinished game${where} to resume.`);
}

export async function connectTable(venue: Venue, table: Table, box: BoxChoice): Promise<void> {
  if (box.kind === 'port') {
    const taken = venue.tables.find(
      (other) =>
        other !== table && other.box.choice.kind === 'port' && other.box.choice.path === box.path,
    );
    if (taken) throw new Refusal(`${box.path} is in use at ${taken.name}.`);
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

/** A stored game that no table is playing, so that two referees never write to one journal. */
export async function loadIdleGame(venue: Venue, id: string): Promise<StoredGame> {
  await saveTables(venue);
  const stored = await venue.storage.store.loadGame(id);
  if (!stored) throw new Refusal('That game is no longer stored.');
  const busy = venue.tables.find(({ live }) => live?.header.id === id);
  if (busy) throw new Refusal(`That game is being played at ${busy.name}.`);
  return stored;
}

/** For work that must start from all that has been played. */
export async function saveTables(venue: Venue): Promise<void> {
  const trouble = await venue.flush();
  if (trouble) throw new Refusal(`The latest play is not saved yet. ${trouble}`);
}
