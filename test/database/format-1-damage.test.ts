// Damage that a folder already has when it is first opened by this version.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { backupIsDue, backupPath } from '../../electron/database/backups.ts';
import { Connection } from '../../electron/database/connection.ts';
import { dataFolder, type DataFolder } from '../../electron/database/data-folder.ts';
import { listDocuments } from '../../electron/database/documents.ts';
import { openDatabase } from '../../electron/database/open-database.ts';
import { unreadRepair } from '../../electron/database/repair-report.ts';
import { PUB_FILE, pubFolder } from './format-1.ts';
import { expectSound } from './soundness.ts';
import { tempDir } from './stores.ts';

async function opened(folder: DataFolder) {
  const db = await openDatabase(folder);
  const data = {
    games: db.rows(`SELECT uuid, ending, ruling, rules_id, rules_name
      FROM games JOIN rule_groups ON rule_groups.id = rule_group ORDER BY uuid`),
    houseRules: listDocuments(db, 'house-rules'),
  };
  const found = { data, notes: unreadRepair(db)?.notes, later: listDocuments(db, 'later') };
  db.close();
  expectSound(folder.path);
  return found;
}

test('a flipped format number costs nothing', async () => {
  const { data } = await opened(pubFolder(tempDir()));
  const flipped = pubFolder(tempDir(), 'PRAGMA user_version = 3');
  expect(await opened(flipped)).toMatchObject({ data, notes: [] });
});

test('a damaged log is read past the damage', async () => {
  const [running, crashed] = [pubFolder(tempDir()), dataFolder(tempDir())];
  const db = new Connection(running.database, 'write');
  db.script('PRAGMA journal_mode = WAL');
  for (const key of 'abc') db.run("INSERT INTO documents VALUES ('later', :key, '1')", { key });
  for (const file of ['database', 'log']) cpSync(running[file], crashed[file]);
  db.close();
  const log = readFileSync(crashed.log);
  log[1000] ^= 1;
  writeFileSync(crashed.log, log);

  const { later, notes } = await opened(crashed);
  expect(later.map(({ key }) => key)).toEqual(['a', 'b', 'c']);
  expect(notes).toEqual([expect.stringContaining('may be missing')]);
});

test('rules that cannot be read come from an old backup, and are still the saved ones', async () => {
  const { data } = await opened(pubFolder(tempDir()));
  const folder = pubFolder(
    tempDir(),
    `UPDATE rule_groups SET rules = replace(rules, 'tiles', 'tilgs')
     WHERE rules ->> 'tiles' = 10 AND rules ->> 'rounds' = 2`,
  );
  cpSync(PUB_FILE, backupPath(folder, 'auto', 1000));
  const repaired = await opened(folder);
  const rulesIds = ({ games }) => games.map(({ rules_id }) => rules_id);
  expect(rulesIds(repaired.data)).toEqual(rulesIds(data));
  expect(repaired.notes).toEqual([]);
});

test('the copy from before an upgrade does not put off the first backup', async () => {
  const folder = pubFolder(tempDir());
  await opened(folder);
  expect(backupIsDue(folder, Date.now())).toBe(true);
});
