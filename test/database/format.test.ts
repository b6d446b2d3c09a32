// The fixtures were written by format 1 and stand for users' data: never make them again.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { replay } from '../../electron/core/game/timeline.ts';
import { listBackups } from '../../electron/database/backups.ts';
import { reading } from '../../electron/database/connection.ts';
import { dataFolder } from '../../electron/database/data-folder.ts';
import { formatOf } from '../../electron/database/migrate.ts';
import { openDatabase } from '../../electron/database/open-database.ts';
import { resultOf } from '../../electron/core/game/result.ts';
import { MIGRATIONS } from '../../electron/database/schema.ts';
import { entryFor } from '../support/journal-entries.ts';
import { open, scores, statisticsOf, tempDir } from './stores.ts';

const FIXTURE = join(import.meta.dirname, 'fixtures', 'format-1.db');
const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));
const contents = readJson(FIXTURE.replace(/db$/, 'json'));

function folderOfFormat1() {
  const folder = dataFolder(tempDir());
  cpSync(FIXTURE, folder.database);
  return folder;
}

test('the fixture has rows in every table, and every type of event', () => {
  reading(folderOfFormat1().database, (db) => {
    expect(formatOf(db)).toBe(1);
    for (const { name } of db.rows("SELECT name FROM sqlite_schema WHERE type = 'table'")) {
      expect(db.value(`SELECT count(*) FROM ${name}`), name).toBeGreaterThan(0);
    }
  });
  const types = contents.games.flatMap(({ events }) => events.map(({ type }) => type));
  expect([...new Set(types)].sort().join(' ')).toBe(
    'abandon bound by-hand correct forfeit foul hinted join leave left-box lined-up move pause redo roll score seen set-tiles settled skip staged undo void',
  );
});

test('a database of format 1 opens whole, and play goes on in it', async () => {
  const folder = folderOfFormat1();
  const database = await open(folder.path);
  const path = join(folder.path, 'all.json');
  await database.save('json', path);
  // Typo's joining was undone, and nothing else knows of them.
  const players = contents.players.filter(({ name }) => name !== 'Typo');
  expect(readJson(path)).toMatchObject({ ...contents, players });

  for (const { id } of contents.games) {
    const { result } = await database.reader.gameSummary(id);
    const { game, events } = (await database.writer.loadGame(id))!;
    expect(resultOf(replay(game.setup, events).game)).toEqual(result);
  }
  expect(await statisticsOf(database, 'Ann')).toMatchObject({
    games: 2,
    wins: 1,
    shuts: 1,
    meanScore: 6,
    months: [{ month: '2027-03', games: 2 }],
    headToHead: [{ opponent: { name: 'Zoë' }, games: 2, wins: 1, losses: 1 }],
  });

  const [unfinished] = await database.writer.unfinishedGames();
  const { game, events } = (await database.writer.loadGame(unfinished.id))!;
  await database.writer.append(entryFor(game, [...events, ...scores(30)], events.length));
  expect(await statisticsOf(database, 'Ann')).toMatchObject({
    games: 3,
    wins: 2,
    currentStreak: 2,
  });
});

test('a migration follows a backup, and one that fails changes nothing', async () => {
  const folder = folderOfFormat1();
  const next = 'ALTER TABLE players ADD COLUMN colour TEXT';
  await expect(openDatabase(folder, [...MIGRATIONS, next, 'nonsense'])).rejects.toThrow('syntax');
  expect(reading(folder.database, formatOf)).toBe(1);

  const db = await openDatabase(folder, [...MIGRATIONS, next]);
  expect(formatOf(db)).toBe(MIGRATIONS.length + 1);
  expect(db.value('SELECT count(*) FROM players WHERE colour IS NULL')).toBeGreaterThan(0);
  db.close();
  expect(reading(listBackups(folder)[0].path, formatOf)).toBe(1);
});
