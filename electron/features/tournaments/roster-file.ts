import { Refusal } from '../../core/game/refusal.ts';
import type { ColumnChoice } from '../../core/tournament/roster/columns.ts';
import { MAX_ROSTER_BYTES, readRoster, type Roster } from '../../core/tournament/roster/roster.ts';
import { readChosenFile } from '../common/chosen-file.ts';

export async function readRosterFile(file: string, choice: ColumnChoice): Promise<Roster> {
  const bytes = await readChosenFile(file, MAX_ROSTER_BYTES).catch((error: unknown) => {
    throw new Refusal(`${file}: ${(error as Error).message}`);
  });
  return readRoster(bytes, choice);
}
