import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { listBackups } from '../../electron/database/backups.ts';
import { Connection } from '../../electron/database/connection.ts';
import { dataFolder } from '../../electron/database/data-folder.ts';

/** Damage that an open database meets as soon as it reads the events of a finished game. */
export function spoilFinishedGames(dataDir: string) {
  const db = new Connection(dataFolder(dataDir).database, 'write');
  db.run("UPDATE packed_events SET data = x'55'");
  db.close();
}

/** Leaves the latest games in no backup, as a crash would. */
export function forgetClosingBackup(dataDir: string) {
  rmSync(listBackups(dataFolder(dataDir))[0].path);
}

/** Overwrites two bytes in the middle of `text`, wherever the file has it. Returns the new contents. */
export function scribbleOver(path: string, text: string | Uint8Array) {
  const bytes = readFileSync(path);
  if (!bytes.includes(text)) throw new Error(`${path} does not hold ${text}.`);
  for (let at = bytes.indexOf(text); at >= 0; at = bytes.indexOf(text)) {
    bytes.write('~~', at + (text.length >> 1));
  }
  writeFileSync(path, bytes);
  return bytes;
}

/** Overwrites the last page of a table or an index. */
export function scribbleOn(path: string, table: string) {
  const db = new DatabaseSync(path);
  const { page } = db.prepare('SELECT max(pageno) AS page FROM dbstat WHERE name = ?').get(table);
  db.close();
  writeFileSync(path, readFileSync(path).fill(0x55, (page - 1) * 4096, page * 4096));
}
