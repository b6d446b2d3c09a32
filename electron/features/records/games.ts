// Past games as the history shows them. All of it comes from the stored result, never from a replay.
import type { HistoryFilter } from '../../api/records-calls.ts';
import {
  PAGE_SIZE,
  type GameLine,
  type GamePage,
  type GamePlayer,
  type GamesPage,
} from '../../api/records-view.ts';
import { startGame } from '../../core/game/play.ts';
import { Refusal } from '../../core/game/refusal.ts';
import { hasTotal } from '../../core/game/standings.ts';
import { eveningOf } from '../../database/evenings.ts';
import type { GameSummary } from '../../database/queries.ts';
import type { Store } from '../../database/store.ts';
import { saveTables } from '../tables/tables.ts';
import type { Venue } from '../../app/app.ts';
import { resultView } from '../tables/views/result.ts';
import { inFinishingOrder } from './finishing-order.ts';
import { ruleTitles, type TitleOf } from './rule-groups.ts';
import { withResult } from './stored-result.ts';

export async function gamesPage(store: Store, filter: HistoryFilter): Promise<GamesPage> {
  const { firstEvening, lastEvening, ...query } = filter;
  const since = firstEvening === undefined ? undefined : eveningOn(firstEvening).start;
  const until = lastEvening === undefined ? undefined : eveningOn(lastEvening).end;
  const [{ games, next }, titleOf] = await Promise.all([
    store.history({ ...query, since, until, limit: PAGE_SIZE }),
    ruleTitles(store),
  ]);
  return { games: games.map((game) => gameLine(game, titleOf)), next };
}

export async function gamePage(store: Store, id: string): Promise<GamePage | null> {
  const [game, titleOf] = await Promise.all([store.gameSummary(id), ruleTitles(store)]);
  if (!game) return null;
  return {
    ...gameLine(game, titleOf),
    headline: headlineOf(game),
    finished: game.result !== null,
    inTournament: game.tournament !== null,
  };
}

export async function deleteGame(venue: Venue, id: string): Promise<void> {
  const { store } = venue.storage;
  if ((await store.gameSummary(id))?.tournament) {
    throw new Refusal('That game is part of a tournament, whose results depend on it.');
  }
  await saveTables(venue);
  const table = venue.tables.find(({ live }) => live?.header.id === id);
  if (table) {
    const remedy = table.playing
      ? 'Finish or abandon it there, then choose'
      : 'Go there and choose';
    throw new Refusal(`That game is still at ${table.name}. ${remedy} New game.`);
  }
  await store.deleteGame(id);
}

function eveningOn(date: string): { start: number; end: number } {
  return eveningOf(new Date(`${date}T12:00`).getTime());
}

function gameLine(game: GameSummary, titleOf: TitleOf): GameLine {
  const { id, startedAt, source, rules } = game;
  const players = inFinishingOrder(game, playersOf(game));
  return { id, startedAt, source, rulesTitle: titleOf(rules), marks: marksOf(game), players };
}

function playersOf({ players, result, rules }: GameSummary): GamePlayer[] {
  return players.map(({ name }, index) => {
    const own = result?.players[index];
    const scored = own && hasTotal(rules, own.total, own.scores.length > 0);
    const won = players.length > 1 && (result?.winners.includes(index) ?? false);
    return { name, total: scored ? own.total : null, won };
  });
}

function marksOf(game: GameSummary): string[] {
  const { result, source, practice, players, tournament, hinted, staged } = game;
  const marks = {
    Unfinished: result === null,
    Abandoned: result?.ending === 'abandoned',
    Walkover: result?.ending === 'walkover',
    'Play-off': result?.ending === 'play-off',
    Shut: result?.players.some(({ shuts }) => shuts > 0),
    Tournament: tournament !== null,
    Simulated: source === 'simulated',
    Practice: practice || players.some(({ computer }) => computer),
    Hints: hinted,
    'Set up': staged === 'set-up',
    'Same dice': staged === 'same-dice',
  };
  return Object.entries(marks).flatMap(([mark, applies]) => (applies ? mark : []));
}

export function headlineOf({ rules, players, result }: GameSummary): string {
  if (!result) return 'An unfinished game';
  const game = withResult(startGame({ rules, seats: players }), result);
  return resultView(game, game.phase).headline;
}
