import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Refusal } from '../core/game/refusal.ts';
import { dataFolder, type DataFolder } from '../database/data-folder.ts';
import { exportText, type ExportFormat } from '../database/export.ts';
import { isDamage } from '../database/faults.ts';
import { inspect } from '../database/inspect.ts';
import { checkBytes } from '../database/open-database.ts';
import { MIGRATIONS } from '../database/schema.ts';
import { inLargePieces } from '../database/whole-file.ts';
import { complain } from './failure.ts';
import { withData, withRemedy } from './open-data.ts';

/** It only reads, so it works while Shutbox is open. An older format is upgraded first. */
export async function printExport(dataDir: string, format: ExportFormat): Promise<void> {
  const folder = dataFolder(dataDir);
  if (!existsSync(folder.database)) {
    throw new Refusal(
      `There are no saved games in ${dataDir}. Choose their folder with --data-dir.`,
    );
  }
  try {
    // What has been printed cannot be taken back, so everything is checked first.
    checkBytes(folder.database);
    if (inspect(folder.database, 'rows') < MIGRATIONS.length)
      await withData(dataDir, () => Promise.resolve());
  } catch (error) {
    if (isDamage(error) && (await printRepaired(folder, format))) return;
    throw withRemedy(error);
  }
  await print(folder.database, format);
}

/** From a temporary copy. False if nothing in the file can be read. */
async function printRepaired(folder: DataFolder, format: ExportFormat): Promise<boolean> {
  const { rebuild } = await import('../database/repair/rebuild.ts');
  const temporary = mkdtempSync(join(tmpdir(), 'shutbox-export-'));
  try {
    const copy = join(temporary, 'repaired.db');
    const notes = await rebuild(folder, copy);
    if (!notes) return false;
    complain(`${folder.database} is damaged, so this is the export of a repaired copy.`);
    for (const note of notes) complain(note);
    await print(copy, format);
    return true;
  } finally {
    rmSync(temporary, { recursive: true, force: true, maxRetries: 5 });
  }
}

function print(database: string, format: ExportFormat): Promise<void> {
  return pipeline(inLargePieces(exportText(database, format)), process.stdout, { end: false });
}
