// The files that a tournament is printed and exported to.
import { writeFile } from 'node:fs/promises';
import type { ExportSheet, PrintSheet } from '../../api/tournament-calls.ts';
import { saveAs } from '../../database/save-as.ts';
import { writeWhole } from '../../database/whole-file.ts';
import type { Calls } from '../../workers/thread.ts';
import type { Shell } from '../common/shell.ts';
import type { TournamentJobs } from './jobs.ts';
import type { RunningTournament } from './running-tournament.ts';

export class TournamentExports {
  readonly #shell: Shell;
  readonly #jobs: Calls<TournamentJobs>;

  constructor(shell: Shell, jobs: Calls<TournamentJobs>) {
    this.#shell = shell;
    this.#jobs = jobs;
  }

  async print(tournament: RunningTournament, sheet: PrintSheet): Promise<string | null> {
    const { id, draw } = tournament;
    // Too long a schedule is refused before a file is asked for.
    if (sheet === 'schedule') await (await tournament.engine()).checkSchedule(id, undefined);
    return this.#save(`${draw.view.settings.name} ${sheet}`, 'pdf', async (path) => {
      const landscape = sheet === 'draw' && draw.view.brackets.length > 0;
      const pdf = await this.#shell.print(`/print/${id}/${sheet}`, landscape);
      await saveAs(path, () => writeWhole(path, (draft) => writeFile(draft, pdf)));
    });
  }

  export({ id, draw }: RunningTournament, sheet: ExportSheet): Promise<string | null> {
    const { name } = draw.view.settings;
    const write = (path: string): Promise<void> => this.#jobs.export(id, sheet, path);
    return sheet === 'everything'
      ? this.#save(name, 'json', write)
      : this.#save(`${name} ${sheet}`, 'csv', write);
  }

  exportSeason(ids: readonly string[]): Promise<string | null> {
    return this.#save('Season', 'csv', (path) => this.#jobs.exportSeason(ids, path));
  }

  async #save(
    title: string,
    extension: string,
    write: (path: string) => Promise<void>,
  ): Promise<string | null> {
    const name = title.replaceAll(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim() || 'Tournament';
    const kind = { name: extension.toUpperCase(), extensions: [extension] };
    const path = await this.#shell.chooseFileToSave(`${name}.${extension}`, kind);
    if (path) await write(path);
    return path;
  }
}
