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
import { dataFolder } from '../../electron/database/data-folder.ts';
import { FRIDAY_NIGHT } from '../support/journal-entries.ts';
import { storeManyGames } from '../support/many-games.ts';
import { historyIds, open, play, recover, tempDir } from './stores.ts';

async function folderWithBackups(games = 5) {
  const folder = dataFolder(tempDir());
  await storeManyGames(folder.path, { games, players: 9, regulars: 0, until: FRIDAY_NIGHT });
  for (const time of [1000, 2000]) await backUpAndRotate(folder, time);
  return folder;
}

function runSql(path: string, sql: string) {
  const db = new DatabaseSync(path);
  db.exec(sql);
  db.close();
}

function scribbleOn(path: string, table: string) {
  const db = new DatabaseSync(path);
  const { page } = db.prepare('SELECT max(pageno) AS page FROM dbstat WHERE name = ?').get(table);
  db.close();
  writeFileSync(path, readFileSync(path).fill(0x55, (page - 1) * 4096, page * 4096));
}

const HARMS = {
  emptied: (path: string) => truncateSync(path),
  'cut in half': (path: string) => truncateSync(path, 10 * 4096),
  'a few bytes short': (path: string) => truncateSync(path, statSync(path).size - 9),
  'a text file': (path: string) => writeFileSync(path, 'Ann 14, Bob 20\n'.repeat(99)),
  "another program's": (path: string) => (rmSync(path), runSql(path, 'CREATE TABLE games (x)')),
  'missing a table': (path: string) => runSql(path, 'DROP TABLE logs'),
  'overwritten in one page': (path: string) => scribbleOn(path, 'seats_by_player'),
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

test('damage deep in a large file stops all writing once met, and costs no backup', async () => {
  const folder = await folderWithBackups(4000);
  const backups = listBackups(folder);
  scribbleOn(folder.database, 'packed_events');
  const bytes = readFileSync(folder.database);
  const damage = { kind: 'damaged', backup: backups[0] };

  await expect(backUpAndRotate(folder, 3000)).rejects.toMatchObject({ kind: 'damaged' });
  expect(readdirSync(folder.backups)).toHaveLength(2);

  const database = await open(folder.path);
  await database.writer.putDocument('settings', 'sound', true);
  await expect(database.save('json', join(tempDir(), 'all.json'))).rejects.toMatchObject(damage);
  await expect(play(database, { Ann: 1 })).rejects.toMatchObject(damage);
  await database.close();

  await expect(open(folder.path)).rejects.toMatchObject(damage);
  expect(readFileSync(folder.database).equals(bytes)).toBe(true);
  expect(listBackups(folder)).toEqual(backups);
});
