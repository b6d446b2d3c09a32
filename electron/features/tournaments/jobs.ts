// Exports, season tables and lists of names are made in the pool, so that no result waits for them.
import type { ExportSheet } from '../../api/tournament-calls.ts';
import { parseLog } from '../../core/tournament/events.ts';
import { pageOf, type RosterPage } from '../../core/tournament/roster/page.ts';
import { readRoster } from '../../core/tournament/roster/roster.ts';
import type { Marks, People } from '../../core/tournament/roster/types.ts';
import type { Season, SeasonPoints } from '../../core/tournament/season.ts';
import type { Tournament } from '../../core/tournament/state.ts';
import { openTournament } from '../../core/tournament/tournament.ts';
import { csvRows, exportJson } from '../../core/tournament/views/exports.ts';
import {
  eventName,
  seasonRows,
  seasonTable,
  seasonView,
} from '../../core/tournament/views/season.ts';
import type { SeasonRow, SeasonView } from '../../core/tournament/views/types.ts';
import { readingAtOnce } from '../../database/connection.ts';
import { writeCsv, type CsvStyle } from '../../database/csv.ts';
import { workerFolder } from '../../database/database-thread.ts';
import { saveAs } from '../../database/save-as.ts';
import { loadTournament, type StoredTournament } from '../../database/tournaments.ts';
import { writeWholeText } from '../../database/whole-file.ts';
import { readRosterFile } from './roster-file.ts';

function open({ log, people }: StoredTournament): Tournament {
  return openTournament(parseLog(log), people);
}

function load(ids: readonly string[]): Tournament[] {
  return readingAtOnce(workerFolder().database, (db) =>
    ids.map((id) => loadTournament(db, id)),
  ).map(open);
}

export const jobs = {
  export(
    id: string,
    sheet: ExportSheet,
    path: string,
    style: CsvStyle,
    season: SeasonView | null,
  ): Promise<void> {
    const tournament = open(readingAtOnce(workerFolder().database, (db) => loadTournament(db, id)));
    return saveAs(path, () =>
      sheet === 'everything'
        ? writeWholeText(path, [JSON.stringify(exportJson(tournament, season), null, 2), '\n'])
        : writeCsv(path, csvRows(tournament, sheet), style),
    );
  },
  season: (ids: readonly string[], points: SeasonPoints): SeasonRow[] =>
    seasonTable(load(ids), points),
  seasonView: (season: Season): SeasonView => seasonView(season, load(season.events)),
  exportSeason(
    ids: readonly string[],
    points: SeasonPoints,
    path: string,
    style: CsvStyle,
  ): Promise<void> {
    const tournaments = load(ids);
    const names = tournaments.map(eventName);
    return saveAs(path, () =>
      writeCsv(path, seasonRows(seasonTable(tournaments, points), names), style),
    );
  },
  readRoster: (text: string, marks: Marks, people: People, page: number): RosterPage =>
    pageOf(readRoster(text, marks, people), page),
  readRosterFile: async (
    file: string,
    marks: Marks,
    people: People,
    page: number,
  ): Promise<RosterPage> => pageOf(await readRosterFile(file, marks, people), page),
};
export type TournamentJobs = typeof jobs;
