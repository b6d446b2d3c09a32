// Choosing the files of exports and backups.
import type { FileFormat } from '../../api/records-calls.ts';
import type { Storage } from '../../database/storage.ts';
import type { FileKind, Shell } from '../common/shell.ts';
import { today } from '../common/today.ts';

const FORMATS = {
  csv: { name: 'Spreadsheet', stem: 'games', extension: 'csv' },
  json: { name: 'JSON', stem: 'games', extension: 'json' },
  backup: { name: 'Shutbox backup', stem: 'backup', extension: 'db' },
} as const;

export async function saveFile(
  storage: Storage,
  shell: Shell,
  format: FileFormat,
): Promise<string | null> {
  const { stem, extension } = FORMATS[format];
  const suggestion = `shutbox-${stem}-${today()}.${extension}`;
  const path = await shell.chooseFileToSave(suggestion, kindOf(format));
  if (path) await storage.database.save(format, path);
  return path;
}

export function chooseBackup(shell: Shell): Promise<string | null> {
  return shell.chooseFileToOpen(kindOf('backup'));
}

function kindOf(format: FileFormat): FileKind {
  const { name, extension } = FORMATS[format];
  return { name, extensions: [extension] };
}
