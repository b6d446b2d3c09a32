import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { Refusal } from '../../electron/core/game/refusal.ts';
import { backUpAndRotate, listBackups } from '../../electron/database/backups.ts';
import { Connection, reading } from '../../electron/database/connection.ts';
import { dataFolder } from '../../electron/database/data-folder.ts';
import { exportText } from '../../electron/database/export.ts';
import { openDatabase } from '../../electron/database/open-database.ts';
import { unreadRepair } from '../../electron/database/repair-report.ts';
import { scribbleOn, scribbleOver, spoilFinishedGames } from '../support/damage.ts';
import { FRIDAY_NIGHT } from '../support/journal-entries.ts';
import { storeManyGames } from '../support/many-games.ts';
import { expectSound } from './soundness.ts';
import { historyIds, open, play, recover, tempDir } from './stores.ts';

async function folderWithBackups(games = 5) {
  const folder = dataFolder(tempDir());
  await storeManyGames(folder.path, { games, players: 9, regulars: 0, until: FRIDAY_NIGHT });
  for (const time of [1000, 2000]) await backUpAndRotate(folder, time);
  return folder;
}

const gamesIn = (path: string) => JSON.parse([...exportText(path, 'json')].join('')).games;

function runSql(path: string, sql: string) {
  const db = new DatabaseSync(path);
  db.exec(sql);
  db.close();
}

const REPAIRABLE = {
  'cut in half': (path: string) => truncateSync(path, 10 * 4096),
  'a few bytes short': (path: string) => truncateSync(path, statSync(path).size - 9),
  'missing a table': (path: string) => runSql(path, 'DROP TABLE logs'),
  'overwritten in an index': (path: string) => scribbleOn(path, 'seats_by_player'),
  'overwritten in a table': (path: string) => scribbleOn(path, 'seats'),
  'without its first page': (path: string) =>
    writeFileSync(path, readFileSync(path).fill(0, 0, 4096)),
  'marked read-only': (path: string) => writeFileSync(path, readFileSync(path).fill(3, 18, 19)),
  'numbered as the format before': (path: string) => runSql(path, 'PRAGMA user_version = 1'),
  'numbered as the next format': (path: string) => runSql(path, 'PRAGMA user_version = 3'),
};

test.each(Object.keys(REPAIRABLE))('a database that is %s is repaired, and kept', async (harm) => {
  const folder = await folderWithBackups();
  const games = gamesIn(folder.database);
  REPAIRABLE[harm](folder.database);
  const bytes = readFileSync(folder.database);

  const db = await openDatabase(folder);
  const { setAside } = unreadRepair(db);
  db.close();
  expect(gamesIn(folder.database)).toEqual(games);
  expectSound(folder.path);
  expect(readFileSync(join(setAside, 'shutbox.db')).equals(bytes)).toBe(true);
});

const HARMS = {
  emptied: (path: string) => truncateSync(path),
  'a text file': (path: string) => writeFileSync(path, 'Ann 14, Bob 20\n'.repeat(99)),
  "another program's": (path: string) => (rmSync(path), runSql(path, 'CREATE TABLE games (x)')),
  newer: (path: string) => runSql(path, 'PRAGMA user_version = 99'),
};

test.each(Object.keys(HARMS))(
  'a database that is %s is refused and left as it is',
  async (harm) => {
    const folder = await folderWithBackups();
    HARMS[harm](folder.database);
    const bytes = readFileSync(folder.database);

    await expect(open(folder.path)).rejects.toMatchObject({
      kind: harm === 'newer' ? 'newer' : 'damaged',
      message: expect.stringContaining(folder.database),
      backup: { path: listBackups(folder)[0].path, takenAt: 2000 },
    });
    expect(readFileSync(folder.database).equals(bytes)).toBe(true);
  },
);

test('recovery takes the latest good backup, or none, and keeps every bad file', async () => {
  const folder = await folderWithBackups();
  const [latest, earlier] = listBackups(folder);
  scribbleOn(latest.path, 'seats');
  writeFileSync(folder.database, 'first');
  await expect(open(folder.path)).rejects.toMatchObject({ backup: earlier });

  await expect(recover(folder.path, latest.path)).rejects.toThrow(Refusal);
  expect(existsSync(folder.setAside)).toBe(false);
  await recover(folder.path, earlier.path);
  const recovered = await open(folder.path);
  expect(await historyIds(recovered)).toHaveLength(5);
  await recovered.close();

  writeFileSync(folder.database, 'second');
  await recover(folder.path, null);
  expect(await historyIds(await open(folder.path))).toEqual([]);
  const kept = readdirSync(folder.setAside).map((date) =>
    readFileSync(join(folder.setAside, date, 'shutbox.db'), 'utf8'),
  );
  expect(kept).toEqual(['first', 'second']);
});

test('a database that has gone from beside its backups is damage, and a fresh start keeps one', async () => {
  const folder = await folderWithBackups();
  rmSync(folder.database);
  await expect(open(folder.path)).rejects.toMatchObject({
    kind: 'damaged',
    backup: { takenAt: 2000 },
  });

  await recover(folder.path, null);
  for (const time of [3000, 4000, 5000]) await backUpAndRotate(folder, time);
  const database = await open(folder.path);
  expect(await historyIds(database)).toEqual([]);
  await database.restore(listBackups(folder).find(({ takenAt }) => takenAt === 2000)!.path);
  expect(await historyIds(database)).toHaveLength(5);
});

test('a recovery that was cut off halfway is finished by the next start', async () => {
  const folder = await folderWithBackups();
  cpSync(listBackups(folder)[0].path, folder.incoming);
  renameSync(folder.database, join(folder.path, 'moved'));
  expect(await historyIds(await open(folder.path))).toHaveLength(5);
});

test('damage deep in a large file stops all writing once met, and the next start repairs it', async () => {
  const folder = await folderWithBackups(4000);
  const backups = listBackups(folder);
  scribbleOn(folder.database, 'packed_events');
  const damage = { kind: 'damaged' };

  await expect(backUpAndRotate(folder, 3000)).rejects.toMatchObject({ kind: 'damaged' });
  expect(readdirSync(folder.backups)).toHaveLength(2);

  const database = await open(folder.path);
  await database.writer.putDocument('settings', 'sound', true);
  await expect(database.save('json', join(tempDir(), 'all.json'))).rejects.toMatchObject(damage);
  await expect(play(database, { Ann: 1 })).rejects.toMatchObject(damage);
  await database.close();

  expect(listBackups(folder)).toEqual(backups);
  const repaired = await open(folder.path);
  expect(await repaired.writer.getDocument('settings', 'sound')).toBe(true);
  const rolls = (path: string) =>
    reading(path, (db) => db.value('SELECT total(crc) FROM packed_events'));
  expect(rolls(folder.database)).toBe(rolls(backups[0].path));
});

test('a backup whose pages are sound is not good if a row in it cannot be read', async () => {
  const folder = await folderWithBackups();
  await backUpAndRotate(folder, 3000);
  const [latest, middle, earliest] = listBackups(folder);
  scribbleOver(latest.path, gamesIn(latest.path)[0].id);
  spoilFinishedGames(folder.path);
  await expect(backUpAndRotate(folder, 4000)).rejects.toMatchObject({ kind: 'damaged' });
  cpSync(folder.database, middle.path);

  rmSync(folder.database);
  await expect(open(folder.path)).rejects.toMatchObject({ backup: earliest });
});

test('a restore takes nothing from the file of a newer Shutbox, even a damaged one', async () => {
  const folder = await folderWithBackups();
  const games = gamesIn(folder.database);
  const db = new Connection(folder.database, 'write');
  db.script(`
    ALTER TABLE games ADD COLUMN venue TEXT; PRAGMA user_version = 3;
    INSERT INTO documents VALUES ('settings', 'app', '"of a later shape"')`);
  db.close();
  REPAIRABLE['marked read-only'](folder.database);
  await expect(open(folder.path)).rejects.toMatchObject({ kind: 'newer' });

  await recover(folder.path, listBackups(folder).at(-1).path);
  expect(gamesIn(folder.database)).toEqual(games);
  const { writer } = await open(folder.path);
  expect(await writer.getDocument('settings', 'app')).toBeNull();
});

test('rules with an option of a later version are not taken for damage', async () => {
  const folder = await folderWithBackups();
  const db = new Connection(folder.database, 'write');
  db.run(`UPDATE rule_groups SET rules = json_set(rules, '$.jokers', 2)`);
  db.close();
  writeFileSync(folder.suspect, '');
  (await openDatabase(folder)).close();
  expect(existsSync(folder.setAside)).toBe(false);
});

test('a repair reports its progress', async () => {
  const folder = await folderWithBackups(4000);
  REPAIRABLE['missing a table'](folder.database);
  const steps = [];
  await open(folder.path, { onProgress: (step) => steps.push(step) });
  const done = steps.filter(({ task }) => task === 'repair').map((step) => step.done);
  expect(done).toEqual(done.toSorted((a, b) => a - b));
  const gaps = [...done, 1].map((now, index) => now - (done[index - 1] ?? 0));
  expect(Math.max(...gaps)).toBeLessThan(0.25);
});

test('a change to a damaged row is refused, so that it gets no new checksum', async () => {
  const folder = await folderWithBackups();
  scribbleOver(folder.database, 'Émile');
  const { writer } = await open(folder.path);
  await expect(writer.deletePlayer(5)).rejects.toMatchObject({ kind: 'damaged' });
});
