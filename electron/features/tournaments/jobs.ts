// Does the long jobs that no result may wait for: exports, season tables and lists of names.
import type { ExportSheet } from '../../api/tournament-calls.ts';
import { writeCsv } from '../../database/csv.ts';
import { saveAs } from '../../database/save-as.ts';
import { writeWholeText } from '../../database/whole-file.ts';
import { serve } from '../../workers/serve.ts';
import { readRoster } from '../../core/tournament/roster/roster.ts';
import {
  csvRows,
  exportJson,
  seasonRows,
  seasonTable,
  viewOf,
  type TournamentView,
} from '../../core/tournament/tournament.ts';
import { openLog } from './engine.ts';
import { readRosterFile } from './roster-file.ts';

function viewsOf(logs: readonly string[][]): TournamentView[] {
  return logs.map((log) => viewOf(openLog(log).tournament));
}

const api = {
  export(log: readonly string[], sheet: ExportSheet, path: string): Promise<void> {
    const { tournament } = openLog(log);
    return saveAs(path, () =>
      sheet === 'everything'
        ? writeWholeText(path, [JSON.stringify(exportJson(tournament), null, 2), '\n'])
        : writeCsv(path, csvRows(tournament, sheet)),
    );
  },

  season: (logs: readonly string[][]) => seasonTable(viewsOf(logs)),

  exportSeason(logs: readonly string[][], path: string): Promise<void> {
    const views = viewsOf(logs);
    const names = views.map(({ settings }) => settings.name);
    return saveAs(path, () => writeCsv(path, seasonRows(seasonTable(views), names)));
  },

  readRoster,
  readRosterFile,
};

export type CopyistApi = typeof api;
serve(api);
