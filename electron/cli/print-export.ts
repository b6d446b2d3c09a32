import { existsSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { Refusal } from '../core/game/refusal.ts';
import { dataFolder } from '../database/data-folder.ts';
import { exportText, type ExportFormat } from '../database/export.ts';
import { explainFault, faultOf } from '../database/faults.ts';
import { inspect } from '../database/inspect.ts';
import { MIGRATIONS } from '../database/schema.ts';
import { inLargePieces } from '../database/whole-file.ts';
import { withData } from './open-data.ts';

/** It only reads, so it works while Shutbox is open. An older format is upgraded first. */
export async function printExport(dataDir: string, format: ExportFormat): Promise<void> {
  const folder = dataFolder(dataDir);
  if (!existsSync(folder.database)) {
    throw new Refusal(
      `There are no saved games in ${dataDir}. Choose their folder with --data-dir.`,
    );
  }
  if (inspect(folder.database, 'glance') < MIGRATIONS.length)
    await withData(dataDir, () => Promise.resolve());
  try {
    await pipeline(inLargePieces(exportText(folder, format)), process.stdout, { end: false });
  } catch (error) {
    throw faultOf(error) === 'damaged' ? explainFault(error, folder.database) : error;
  }
}
