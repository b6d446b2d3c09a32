import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  statfsSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Refusal } from '../../electron/core/game/refusal.ts';
import {
  backUpAndRotate,
  backupIsDue,
  latestGoodBackup,
  listBackups,
} from '../../electron/database/backups.ts';
import { reading } from '../../electron/database/connection.ts';
import { dataFolder, timeStamp } from '../../electron/database/data-folder.ts';
import { whileNoting } from '../../electron/database/drafts.ts';
import { openDatabase } from '../../electron/database/open-database.ts';
import { draftBeside } from '../../electron/database/whole-file.ts';
import { FRIDAY_NIGHT } from '../support/journal-entries.ts';
import { commitOf, historyIds, open, play, tempDir } from './stores.ts';

const MINUTE = 60_000;

async function emptyFolder() {
  const folder = dataFolder(tempDir());
  (await openDatabase(folder)).close();
  return folder;
}

test('a backup restores while the database is open, and what it replaced can be restored too', async () => {
  const database = await open();
  // Windows allows no question mark in a name.
  const path = join(tempDir(), `Zoë's #1 copy${process.platform === 'win32' ? '' : '?'}.db`);
  const first = await play(database, { Ann: 1, Bob: 2 });
  await database.writer.putDocument('settings', 'sound', true);
  await database.writer.commitTournament(commitOf({ entry: 'begun' }));
  await database.save('backup', path);
  const second = await play(database, { Cy: 1 });
  await database.writer.deleteDocument('settings', 'sound');
  await database.writer.deleteTournament('spring');
  expect(await historyIds(database)).toEqual([second.id, first.id]);

  let aside;
  const restoring = database.restore(path).then((moved) => (aside = moved));
  while (!aside) expect(await historyIds(database)).toContain(first.id);
  await restoring;
  const third = await play(database, { Dee: 1 });
  expect(await historyIds(database)).toEqual([third.id, first.id]);
  expect(await database.writer.getDocument('settings', 'sound')).toBe(true);
  expect((await database.writer.loadTournament('spring')).log).toEqual(['begun']);

  await database.restore(aside);
  expect(await historyIds(database)).toEqual([second.id, first.id]);
});

test('a file that is no sound backup is refused, and nothing changes', async () => {
  const database = await open();
  const game = await play(database, { Ann: 1 });
  const path = join(tempDir(), 'copy.db');
  await expect(database.restore(path)).rejects.toThrow('There is no file');
  await database.save('backup', path);
  const good = readFileSync(path);

  writeFileSync(path, good.subarray(0, 8192));
  await expect(database.restore(path)).rejects.toThrow(Refusal);
  // The format number is at byte 60 of the header.
  good.writeUInt32BE(99, 60);
  writeFileSync(path, good);
  await expect(database.restore(path)).rejects.toThrow('newer Shutbox');

  const later = await play(database, { Ann: 2 });
  expect(await historyIds(database)).toEqual([later.id, game.id]);
});

test('a backup is taken a minute into an evening, not at start-up', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const database = await open();
  await play(database, { Ann: 1 });
  expect(await database.reader.listBackups()).toEqual([]);

  vi.advanceTimersByTime(MINUTE);
  vi.useRealTimers();
  await expect.poll(() => database.reader.listBackups()).toHaveLength(1);
});

test('every closing backs up the games that have ended, however recent the last backup is', async () => {
  const folder = dataFolder(tempDir());
  for (const games of [1, 2]) {
    const database = await open(folder.path);
    await play(database, { Ann: 1 });
    await database.close();
    const [{ path }] = listBackups(folder);
    expect(reading(path, (db) => db.value('SELECT count(*) FROM games'))).toBe(games);
  }
  const idle = await open(folder.path);
  await idle.writer.putDocument('settings', 'sound', true);
  await idle.close();
  expect(listBackups(folder)).toHaveLength(2);
});

test('a backup that would fill the disk says so', async () => {
  const folder = await emptyFolder();
  const { bavail, bsize } = statfsSync(folder.path);
  // A sparse file takes no room itself.
  truncateSync(folder.database, bavail * bsize);
  expect(backupIsDue(folder, FRIDAY_NIGHT)).toBe(true);
  await expect(backUpAndRotate(folder, FRIDAY_NIGHT)).rejects.toThrow('too full for a backup');
});

test('the next backup is due after half an hour, if anything has changed', async () => {
  const folder = await emptyFolder();
  const changeAt = (time: number) => utimesSync(folder.database, new Date(time), new Date(time));
  await backUpAndRotate(folder, FRIDAY_NIGHT);

  changeAt(FRIDAY_NIGHT - MINUTE);
  expect(backupIsDue(folder, FRIDAY_NIGHT + 999 * MINUTE)).toBe(false);
  changeAt(FRIDAY_NIGHT + MINUTE);
  expect(backupIsDue(folder, FRIDAY_NIGHT + 29 * MINUTE)).toBe(false);
  expect(backupIsDue(folder, FRIDAY_NIGHT + 30 * MINUTE)).toBe(true);
  expect(backupIsDue(folder, FRIDAY_NIGHT - MINUTE)).toBe(true);
});

test('rotation keeps the latest three, and the last of five evenings and of six months', async () => {
  const folder = await emptyFolder();
  const monthly = [0, 1, 2, 3, 4, 5, 6].map((month) => new Date(2027, month, 9, 20).getTime());
  const daily = [1, 2, 3, 4, 5, 6].map((day) => new Date(2027, 7, day, 20).getTime());
  const tonight = [19, 20, 21, 22, 23].map((hour) => new Date(2027, 7, 7, hour).getTime());
  await backUpAndRotate(folder, 0);
  const others = ['format-1-2020-01-01T000000.000Z.db', 'mine.db'];
  for (const name of others) writeFileSync(join(folder.backups, name), '');
  for (const time of [...monthly, ...daily, ...tonight]) await backUpAndRotate(folder, time);

  const kept = [...monthly.slice(-5), ...daily.slice(-4), ...tonight.slice(-3)].reverse();
  expect(listBackups(folder).map(({ takenAt }) => takenAt)).toEqual([...kept, Date.UTC(2020, 0)]);
  expect(readdirSync(folder.backups).filter((name) => !name.startsWith('auto'))).toEqual(others);
});

test('a backup that was made under a wrong clock is not taken for the latest, and is rotated away', async () => {
  const folder = await emptyFolder();
  const now = Date.now();
  const nextYear = now + 365 * 24 * 60 * MINUTE;
  await backUpAndRotate(folder, nextYear);
  expect(backupIsDue(folder, now)).toBe(true);
  await backUpAndRotate(folder, now);
  // As version 0.1.0 named it.
  cpSync(listBackups(folder)[0].path, join(folder.backups, `auto-${timeStamp(nextYear + 1)}.db`));
  expect(latestGoodBackup(folder).takenAt).toBe(now);

  for (let month = 1; month <= 6; month++)
    await backUpAndRotate(folder, now + month * 31 * 24 * 60 * MINUTE);
  expect(listBackups(folder).filter(({ takenAt }) => takenAt >= nextYear)).toEqual([]);
});

test('the next start removes what a killed backup or restore has left, wherever it was going', async () => {
  const folder = await emptyFolder();
  await backUpAndRotate(folder, 0);
  const elsewhere = tempDir();
  const drafts = [folder.backups, folder.path, elsewhere].map((dir) =>
    draftBeside(join(dir, 'copy.db')),
  );
  const left = [...drafts, `${drafts[0]}-journal`, `${drafts[2]}-journal`];
  const mine = join(elsewhere, 'mine.partial');
  for (const path of [...left, mine]) writeFileSync(path, 'half');
  void whileNoting(folder, drafts[2], () => new Promise(() => {}));

  await open(folder.path);
  expect([...left, mine, folder.draftNote].filter(existsSync)).toEqual([mine]);
});

test('a restore lets a running job finish on the old data, and holds a later one for the new', async () => {
  const database = await open();
  const path = join(tempDir(), 'backup.db');
  const restored = await play(database, { Ann: 1 });
  await database.save('backup', path);
  await database.writer.deleteGame(restored.id);
  const lost = await play(database, { Bob: 2 });

  const replay = ({ id }) => database.runJob('replays', 'overview', [id, 1]);
  const replays = [];
  await database.restore(path, async () => {
    replays.push(replay(lost));
    setImmediate(() => replays.push(replay(restored)));
  });
  expect(await Promise.all(replays)).toMatchObject([{ lastStep: 1 }, { lastStep: 1 }]);
});
