// Exports, backups and restoring.
import type { FileFormat } from '../../api/records-calls.ts';
import type { Restored } from '../../api/records-view.ts';
import type { FileKind } from '../common/shell.ts';
import { saveTables } from '../tables/tables.ts';
import type { Sitting } from '../tables/game-in-play.ts';
import type { Table } from '../tables/table.ts';
import { today } from '../common/today.ts';
import type { Venue } from '../../app/app.ts';
import { reseat } from './tables.ts';

const FORMATS = {
  csv: { name: 'Spreadsheet', stem: 'games', extension: 'csv', write: 'exportCsv' },
  json: { name: 'JSON', stem: 'games', extension: 'json', write: 'exportJson' },
  backup: { name: 'Shutbox backup', stem: 'backup', extension: 'db', write: 'backUp' },
} as const;

export async function saveFile(venue: Venue, format: FileFormat): Promise<string | null> {
  const { stem, extension, write } = FORMATS[format];
  const suggestion = `shutbox-${stem}-${today()}.${extension}`;
  const path = await venue.shell.chooseFileToSave(suggestion, kindOf(format));
  if (path) await venue.storage.store[write](path);
  return path;
}

export function chooseBackup(venue: Venue): Promise<string | null> {
  return venue.shell.chooseFileToOpen(kindOf('backup'));
}

/** Games come off the tables first, since their next roll would belong to data that has gone. */
export async function restoreBackup(venue: Venue, path: string): Promise<Restored> {
  const { storage } = venue;
  const takenOff = new Map<Table, Sitting>();
  try {
    return await storage.whileReplacing(async () => {
      await saveTables(venue);
      for (const table of venue.tables) {
        if (!table.live) continue;
        takenOff.set(table, table.live);
        table.lift();
      }
      await saveTables(venue);
      const setAside = await storage.restore(path);
      takenOff.clear();
      await venue.load();
      return { setAside, settings: venue.settings };
    });
  } finally {
    for (const [table, sitting] of takenOff) {
      if (venue.tables.includes(table)) reseat(table, sitting);
    }
  }
}

function kindOf(format: FileFormat): FileKind {
  const { name, extension } = FORMATS[format];
  return { name, extensions: [extension] };
}
