import type { HistoryFilter } from '../../api/records-calls.ts';
import { PAGE_SIZE, type GamesPage } from '../../api/records-view.ts';
import { eveningOf } from '../../database/evenings.ts';
import type { Storage } from '../../database/storage.ts';
import { gameLine } from './game-lines.ts';

export async function gamesPage({ reader }: Storage, filter: HistoryFilter): Promise<GamesPage> {
  const { firstEvening, lastEvening, ...query } = filter;
  const since = firstEvening === undefined ? undefined : eveningOn(firstEvening).start;
  const until = lastEvening === undefined ? undefined : eveningOn(lastEvening).end;
  const { games, next } = await reader.history({ ...query, since, until, limit: PAGE_SIZE });
  return { games: games.map(gameLine), next };
}

function eveningOn(date: string): { start: number; end: number } {
  return eveningOf(new Date(`${date}T12:00`).getTime());
}
