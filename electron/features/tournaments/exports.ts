// The files that a tournament is printed and exported to.
import { writeFile } from 'node:fs/promises';
import type { PrintSheet } from '../../api/tournament-calls.ts';
import { saveAs } from '../../database/save-as.ts';
import { writeWhole } from '../../database/whole-file.ts';
import { writeChosenFile } from '../common/chosen-file.ts';
import type { Shell } from '../common/shell.ts';
import type { RunningTournament } from './running-tournament.ts';

export async function printSheet(
  shell: Shell,
  tournament: RunningTournament,
  sheet: PrintSheet | 'codes',
): Promise<string | null> {
  const { id, draw } = tournament;
  // Too long a schedule is refused before a file is asked for.
  if (sheet === 'schedule') await (await tournament.engine()).checkSchedule(id, undefined);
  return askAndSave(shell, `${draw.view.settings.name} ${sheet}`, 'pdf', async (path) => {
    const landscape = sheet === 'draw' && draw.view.brackets.length > 0;
    const pdf = await shell.print(`/print/${id}/${sheet}`, landscape);
    await saveAs(path, () => writeWhole(path, (draft) => writeFile(draft, pdf)));
  });
}

/** Resolves to the file that was chosen, or null if none was. */
export function askAndSave(
  shell: Shell,
  title: string,
  extension: string,
  write: (path: string) => Promise<void>,
): Promise<string | null> {
  const name = title.replaceAll(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim() || 'Tournament';
  const kind = { name: extension.toUpperCase(), extensions: [extension] };
  return writeChosenFile(shell, name, kind, write);
}
