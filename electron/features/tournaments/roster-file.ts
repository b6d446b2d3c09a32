import { Refusal } from '../../core/game/refusal.ts';
import { readRoster, readSheets } from '../../core/tournament/roster/roster.ts';
import { MAX_ROSTER_BYTES, requireSmall } from '../../core/tournament/roster/text.ts';
import type { Marks, People, Roster } from '../../core/tournament/roster/types.ts';
import { readChosenFile } from '../common/chosen-file.ts';

const ZIP_SIGNATURE = 'PK\x03\x04';

export async function readRosterFile(file: string, marks: Marks, people?: People): Promise<Roster> {
  const bytes = await readChosenFile(file, MAX_ROSTER_BYTES).catch((error: unknown) => {
    throw new Refusal(`${file}: ${(error as Error).message}`);
  });
  if (bytes.toString('latin1', 0, 4) !== ZIP_SIGNATURE) return readRoster(bytes, marks, people);
  requireSmall(bytes);
  const { readWorkbook } = await import('./workbook.ts');
  return readSheets(await readWorkbook(bytes), marks, people);
}
