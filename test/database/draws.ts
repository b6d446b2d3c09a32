import { parseLog } from '../../electron/core/tournament/events.ts';
import { openTournament } from '../../electron/core/tournament/tournament.ts';
import { scheduleOf, viewOf } from '../../electron/core/tournament/views/view.ts';
import type { Database } from '../../electron/database/database.ts';

export async function storedTournament(database: Database, id: string) {
  const { log, people } = await database.writer.loadTournament(id);
  return openTournament(parseLog(log), people);
}

/** A stored tournament, in the shape that the pub's JSON has. */
export async function drawOf(database: Database, id: string) {
  const state = await storedTournament(database, id);
  const view = viewOf(state);
  const matches = scheduleOf(state).flatMap((round) => round.matches);
  return {
    id,
    name: view.settings.name,
    phase: view.phase,
    champion: view.champion?.name ?? null,
    entrants: view.entrants.map(({ label, status }) => [label, status]),
    places: view.places.map(({ place, name }) => [place, name]),
    columns: view.columns.map(({ key }) => key),
    standings: view.standings.map(({ rows }) =>
      rows.map((row) => [row.name, row.place, row.values]),
    ),
    matches: matches
      .sort((a, b) => a.number - b.number)
      .map(({ number, status, sides, games }) => ({
        number,
        status,
        sides: sides.map(({ name }) => name),
        games: games.map(({ game, typed, scores, winner }) => ({
          game: typed ? null : game,
          scores: scores.map(({ name, score }) => [name, score]),
          winner: scores.find(({ entrant }) => entrant === winner)?.name ?? null,
        })),
      })),
  };
}
