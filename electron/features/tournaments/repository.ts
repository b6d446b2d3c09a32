// Where tournaments lie in the store, each under its id.
import type { TournamentCard } from '../../api/tournament-view.ts';
import type { Store } from '../../database/store.ts';

/**
 * The log has one entry for each command: the JSON text of its events. As text, a draw of any size
 * passes through the main thread in one copy.
 */
export const LOG = 'tournament';
/** What the list shows, so that listing opens no log. */
export const CARD = 'tournament';
export const BOXES = 'tournament-boxes';

const ONE_NIGHT_MS = 18 * 60 * 60 * 1000;

export async function listCards(store: Store): Promise<TournamentCard[]> {
  const cards = (await store.listDocuments(CARD)).map(({ value }) => value as TournamentCard);
  return cards.sort((a, b) => b.createdAt - a.createdAt);
}

export async function readCard(store: Store, id: string): Promise<TournamentCard | null> {
  return (await store.getDocument(CARD, id)) as TournamentCard | null;
}

/** One that was put away, or left on another day, takes no boxes until it is asked to. */
export function isCurrent({ activeAt }: TournamentCard): boolean {
  return activeAt !== null && Date.now() - activeAt < ONE_NIGHT_MS;
}

export function wasInterrupted(card: TournamentCard): boolean {
  return card.rulingsDue || (card.phase === 'playing' && isCurrent(card));
}

export async function readLog(store: Store, id: string): Promise<string[]> {
  return (await store.readLog(LOG, id)) as string[];
}

/** In this order, a crash leaves no game without its tournament, and no card without its log. */
export async function deleteTournament(store: Store, id: string): Promise<void> {
  await store.releaseGames(id);
  await store.deleteDocument(CARD, id);
  await Promise.all([store.deleteLog(LOG, id), store.deleteDocument(BOXES, id)]);
}
