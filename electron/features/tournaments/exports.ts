// The files that a tournament is printed and exported to.
import { writeFile } from 'node:fs/promises';
import type { ExportSheet, PrintSheet } from '../../api/tournament-calls.ts';
import { writeWhole } from '../../database/whole-file.ts';
import type { Venue } from '../../app/app.ts';
import type { Hall } from './tournaments.ts';
import { saveAs } from '../../database/save-as.ts';
import { readLog } from './repository.ts';

export class Papers {
  readonly #venue: Venue;
  readonly #hall: Hall;

  constructor(venue: Venue, hall: Hall) {
    this.#venue = venue;
    this.#hall = hall;
  }

  async print(id: string, sheet: PrintSheet): Promise<string | null> {
    const night = await this.#hall.night(id);
    const { view } = night.draw;
    // Too long a schedule is refused before a file is asked for.
    if (sheet === 'schedule') await (await night.clerk()).checkSchedule(id, undefined);
    return this.#save(`${view.settings.name} ${sheet}`, 'pdf', async (path) => {
      const landscape = sheet === 'draw' && view.brackets.length > 0;
      const pdf = await this.#venue.shell.print(`/print/${id}/${sheet}`, landscape);
      await saveAs(path, () => writeWhole(path, (draft) => writeFile(draft, pdf)));
    });
  }

  async export(id: string, sheet: ExportSheet): Promise<string | null> {
    const { name } = (await this.#hall.night(id)).draw.view.settings;
    const write = async (path: string): Promise<void> => {
      const log = await readLog(this.#venue.storage.store, id);
      await this.#hall.copyist.export(log, sheet, path);
    };
    return sheet === 'everything'
      ? this.#save(name, 'json', write)
      : this.#save(`${name} ${sheet}`, 'csv', write);
  }

  exportSeason(ids: readonly string[]): Promise<string | null> {
    return this.#save('Season', 'csv', async (path) => {
      await this.#hall.copyist.exportSeason(await this.logsOf(ids), path);
    });
  }

  logsOf(ids: readonly string[]): Promise<string[][]> {
    return Promise.all(ids.map((id) => readLog(this.#venue.storage.store, id)));
  }

  async #save(
    title: string,
    extension: string,
    write: (path: string) => Promise<void>,
  ): Promise<string | null> {
    const name = title.replaceAll(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim() || 'Tournament';
    const kind = { name: extension.toUpperCase(), extensions: [extension] };
    const path = await this.#venue.shell.chooseFileToSave(`${name}.${extension}`, kind);
    if (path) await write(path);
    return path;
  }
}
