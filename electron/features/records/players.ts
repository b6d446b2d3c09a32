// Renaming, merging and deleting. A name left on a table, a start screen or a draw would come back
// as a new player with the next game.
import { preferencesSchema } from '../../api/practice-calls.ts';
import { Refusal } from '../../core/game/refusal.ts';
import { nameKey, tidyName, type Seat } from '../../core/game/setup.ts';
import { dropDrills, mergeDrills } from '../practice/drill-repository.ts';
import { saveTables } from '../tables/tables.ts';
import { listCards } from '../tournaments/repository.ts';
import type { Venue } from '../../app/app.ts';
import { reseat, tablesSeating } from './tables.ts';

export async function renamePlayer(venue: Venue, id: number, typed: string): Promise<string> {
  const name = tidyName(typed);
  const old = await nameToChange(venue, id);
  await venue.storage.store.renamePlayer(id, name);
  await replaceName(venue, old, name);
  return name;
}

export async function mergePlayer(venue: Venue, id: number, into: number): Promise<void> {
  const kept = await venue.storage.store.player(into);
  const old = await nameToChange(venue, id);
  const shared = tablesSeating(venue, old).find((table) =>
    tablesSeating(venue, kept.name).includes(table),
  );
  if (shared && id !== into) {
    throw new Refusal(
      `${old} and ${kept.name} are both in the game at ${shared.name}. Take it off the table first, with New game.`,
    );
  }
  await venue.storage.store.mergePlayers(id, into);
  await mergeDrills(venue.storage.store, id, into);
  await replaceName(venue, old, kept.name);
}

export async function deletePlayer(venue: Venue, id: number): Promise<void> {
  const name = await nameToChange(venue, id);
  const busy = tablesSeating(venue, name).find(({ playing }) => playing);
  if (busy) {
    throw new Refusal(`${name} is in the game at ${busy.name}. Finish or abandon it first.`);
  }
  await venue.storage.store.deletePlayer(id);
  await dropDrills(venue.storage.store, id);
  for (const table of tablesSeating(venue, name)) table.clear();
  await replaceSavedName(venue, name, null);
}

async function nameToChange(venue: Venue, id: number): Promise<string> {
  const { store } = venue.storage;
  const { name } = await store.player(id);
  await saveTables(venue);
  const key = nameKey(name);
  const entered = (await listCards(store)).find(({ names }) => names.map(nameKey).includes(key));
  if (entered) {
    throw new Refusal(
      `${name} is entered in the tournament “${entered.name}”. Try again when it is finished or deleted.`,
    );
  }
  return name;
}

async function replaceName(venue: Venue, old: string, name: string): Promise<void> {
  for (const table of tablesSeating(venue, old)) {
    if (table.live)
      reseat(table, table.live, (other) => (isOneOf(other, old, name) ? name : other));
  }
  await replaceSavedName(venue, old, name);
  await venue.flush();
}

/** In the seats that the start screen and the practice screen remember. Null takes the seat away. */
async function replaceSavedName(venue: Venue, old: string, name: string | null): Promise<void> {
  const players = venue.settings.players.map((other) => ({ name: other }));
  venue.changeSettings({ players: replaceSeat(players, old, name).map((seat) => seat.name) });

  const { store } = venue.storage;
  const practice = preferencesSchema.safeParse(
    await store.getDocument('settings', 'practice'),
  ).data;
  if (!practice) return;
  const seats = replaceSeat(practice.seats, old, name);
  venue.emit('practice-seats', seats);
  await store.putDocument('settings', 'practice', { ...practice, seats });
}

/** After a merge both names may be there, and only the first keeps its seat. */
function replaceSeat(seats: readonly Seat[], old: string, name: string | null): Seat[] {
  const theirs = seats.filter((seat) => isOneOf(seat.name, old, name ?? old));
  return seats.flatMap((seat) => {
    if (!theirs.includes(seat)) return seat;
    return name !== null && seat === theirs[0] ? { ...seat, name } : [];
  });
}

function isOneOf(name: string, ...others: string[]): boolean {
  return others.map(nameKey).includes(nameKey(name));
}
