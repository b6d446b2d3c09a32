// Finding and changing games that are at no table.
import type { BoxChoice } from '../../api/schemas.ts';
import type { GameEvent } from '../../core/game/events.ts';
import { Refusal } from '../../core/game/refusal.ts';
import { replay } from '../../core/game/timeline.ts';
import type { StoredGame } from '../../database/queries.ts';
import { resultOf } from '../../core/game/result.ts';
import type { Store } from '../../database/store.ts';
import { requireSaved, saveTables } from './tables.ts';
import { canPlayOn } from '../../devices/link/linked-box.ts';
import { readCard } from '../tournaments/repository.ts';
import type { Venue } from '../../app/app.ts';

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

/** A game that no table has and no draw can call, so that two referees never write to one journal. */
export async function loadIdleGame(venue: Venue, id: string): Promise<StoredGame> {
  await saveTables(venue);
  const { store } = venue.storage;
  const stored = await store.loadGame(id);
  if (!stored) throw new Refusal('That game is no longer stored.');
  if (stored.game.tournament) {
    const name = (await readCard(store, stored.game.tournament))?.name ?? 'a tournament';
    throw new Refusal(`That game is part of ${name}. Change it from the tournament.`);
  }
  const busy = venue.tables.find(({ live }) => live?.header.id === id);
  if (busy) throw new Refusal(`That game is being played at ${busy.name}.`);
  for (const table of venue.tables) requireSaved(table, id, 'It cannot be taken up again.');
  return stored;
}

export async function addEvent(
  store: Store,
  { game, events, times }: StoredGame,
  event: GameEvent,
): Promise<StoredGame> {
  const at = Date.now();
  const longer = { game, events: [...events, event], times: [...times, at] };
  const result = resultOf(replay(game.setup, longer.events).game);
  await store.append({ game, from: events.length, at, events: [event], result });
  return longer;
}

/** Takes back the play that ended the game. */
export async function undoEnding(store: Store, id: string): Promise<void> {
  const stored = await store.loadGame(id);
  if (stored && replay(stored.game.setup, stored.events).game.phase.kind === 'over') {
    await addEvent(store, stored, { type: 'undo' });
  }
}
