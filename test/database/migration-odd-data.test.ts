// Format-1 data that is damaged, incomplete or merely unusual.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Refusal } from '../../electron/core/game/refusal.ts';
import { reading } from '../../electron/database/connection.ts';
import { drawOf, storedTournament } from './draws.ts';
import { PUB, pubFolder } from './format-1.ts';
import { expectSound } from './soundness.ts';
import { historyIds, idOf, open, tempDir } from './stores.ts';

const { cases } = PUB;
const before = (id: string) => PUB.tournaments.find((tournament) => tournament.id === id);
const inLog = (id: string, old: string, now: string) =>
  `UPDATE logs SET entry = replace(entry, '${old}', '${now}') WHERE key = '${id}';`;
const withoutGamesOf = (id: string) => `DELETE FROM games WHERE tournament = '${id}';`;

async function openPub(sql: string) {
  return open(pubFolder(tempDir(), sql).path);
}

async function entrantNames(database, id: string) {
  return (await drawOf(database, id)).entrants.map(([name]) => name);
}

test.each([
  ['has an entry that is no list', `UPDATE logs SET entry = '7' WHERE key = '${cases.swiss}'`],
  ['has an unknown event', inLog(cases.swiss, 'left-table', 'sang')],
  ['has an entrant with no name', inLog(cases.swiss, '\\"Bob\\"', 'null')],
  ['lacks its beginning', `DELETE FROM logs WHERE key = '${cases.swiss}' AND seq = 0`],
  ['lacks its draw', `DELETE FROM logs WHERE key = '${cases.swiss}' AND seq = 2`],
  ['is missing', `DELETE FROM logs WHERE key = '${cases.swiss}'`],
])('a tournament whose log %s is kept as it was, and the rest opens', async (_, sql) => {
  const folder = pubFolder(tempDir(), sql);
  const log = () =>
    reading(folder.database, (db) =>
      db.rows(`SELECT seq, entry FROM logs WHERE key = '${cases.swiss}'`),
    );
  const stored = log();
  const database = await open(folder.path);

  expect(log()).toEqual(stored);
  await expect(storedTournament(database, cases.swiss)).rejects.toThrow(Refusal);
  expect(await database.writer.getDocument('tournament', cases.swiss)).toMatchObject({
    name: 'Spelling Swiss',
    champion: [],
  });
  expect(await database.writer.listDocuments('unconverted')).toMatchObject([
    { key: `summary ${cases.swiss}`, value: { champion: 'Bob' } },
    { key: `tournament ${cases.swiss}` },
  ]);
  expect(await historyIds(database, { limit: 1000 })).toEqual(
    expect.arrayContaining(PUB.export.games.map(({ id }) => id)),
  );
  expect(await drawOf(database, cases.knockout)).toEqual(before(cases.knockout));
  expectSound(folder.path);
});

test.each([
  ['is not JSON', "UPDATE documents SET value = '{'"],
  ['is nonsense', `UPDATE documents SET value = '{"createdAt":"Friday"}'`],
  ['is missing', 'DELETE FROM documents'],
])('a summary that %s is made again from the log', async (_, sql) => {
  const database = await openPub(`${sql} WHERE kind = 'tournament' AND key = '${cases.swiss}'`);
  expect(await drawOf(database, cases.swiss)).toEqual(before(cases.swiss));
  expect(await database.writer.getDocument('tournament', cases.swiss)).toMatchObject({
    name: 'Spelling Swiss',
    phase: 'finished',
    champion: [await idOf(database, 'Bob')],
    createdAt: PUB.export.games.find(({ id }) => id === cases.jonAfterRename).startedAt,
    activeAt: null,
  });
});

test('a tournament whose games are gone keeps its draw, and finds its players by name', async () => {
  const database = await openPub(withoutGamesOf(cases.roundRobin) + withoutGamesOf(cases.knockout));
  for (const id of [cases.roundRobin, cases.knockout]) {
    expect(await drawOf(database, id)).toEqual(before(id));
  }
  expect(await database.reader.gameSummary(cases.correctedTo30)).toBeNull();
  expect((await database.reader.listPlayers({ search: 'eve' })).players).toMatchObject([
    { id: 13, name: 'Eve' },
    { id: 14, name: 'Eve (2)' },
  ]);
});

test('games and a log that cannot be read are named and set aside, and the rest opens', async () => {
  const database = await openPub(`
    UPDATE logs SET entry = '"[{' WHERE key = '${cases.swiss}' AND seq = 4;
    UPDATE packed_events SET data = x'55'
    WHERE game IN (SELECT id FROM games WHERE uuid IN ('${cases.correctedTo30}', '${cases.abandoned}'))`);
  expect(await drawOf(database, cases.knockout)).toEqual(before(cases.knockout));
  expect(await database.reader.gameSummary(cases.abandoned)).toBeNull();
  expect(await database.reader.gameSummary(cases.winnerChanged)).toMatchObject({
    ruling: 'corrected',
  });
  expect((await database.writer.getDocument('repair', 'unread')).notes).toEqual([
    expect.stringMatching(/^The game of .* is lost/),
    expect.stringMatching(/^The game of .* is lost/),
    expect.stringContaining('“Spelling Swiss” has gone back'),
  ]);
  await database.save('json', join(tempDir(), 'all.json'));
});

test('rules and settings that cannot be read cost nothing else', async () => {
  const database = await openPub(`
    UPDATE documents SET value = '{"title":"Long","rules":{"tiles":99}}' WHERE key = 'long';
    INSERT INTO documents VALUES ('house-rules', 'torn', '{"ti');
    UPDATE documents SET value = '[' WHERE key = 'practice';
    UPDATE documents SET value = '{"sound":false,"players":["Ann"],"rules":7}' WHERE key = 'app';
    UPDATE rule_groups SET rules = '{"tiles":99}' WHERE rules ->> 'move' = 'jackpot'`);
  const titles = (await database.writer.listDocuments('house-rules')).map(
    ({ value }) => value.title,
  );
  expect(titles.sort()).toEqual(['Friday', 'Long']);
  expect(await database.reader.gameSummary(cases.longRules)).toMatchObject({
    chosenRules: { id: null, name: null, rules: { tiles: 10, rounds: 2 } },
  });
  expect(await database.writer.getDocument('settings', 'app')).toMatchObject({
    sound: false,
    players: [1],
    rules: { id: 'standard' },
  });
});

test('house rules of ten tiles keep their games, although a preset now equals them', async () => {
  const database = await openPub(`
    UPDATE documents SET value = json_set(value, '$.rules.rounds', 1) WHERE key = 'long';
    UPDATE rule_groups SET rules = json_set(rules, '$.rounds', 1) WHERE rules ->> 'tiles' = 10`);
  const { chosenRules } = await database.reader.gameSummary(cases.longRules);
  expect(chosenRules).toMatchObject({ name: 'Long', rules: { tiles: 10, rounds: 1 } });
});

test('the saved seats go to nobody who is deleted or merged, and to nobody twice', async () => {
  const { writer } = await openPub(`
    UPDATE documents SET value = json_set(value, '$.players',
      json_array('Gone Gus', 'Former player 12', 'Jon Smtih', 'Jon Smith', 'Kate')) WHERE key = 'app'`);
  const { players: seats } = await writer.getDocument('settings', 'app');
  const players = await writer.allPlayers();
  expect(seats.map((seat) => players.find(({ id }) => id === seat))).toMatchObject(
    ['Gone Gus', 'Former player 12', 'Jon Smith', 'Kate'].map((name) => ({ name, kind: 'person' })),
  );
});

test('an old name reaches finished tournaments without a seat, but not one that is taking entries', async () => {
  const database = await openPub(
    inLog(cases.heats, '\\"Ann\\"', '\\"Katie\\"') +
      inLog(cases.takingEntries, 'Mabel', 'Gone Gus') +
      inLog(cases.takingEntries, 'Olive', 'Katie'),
  );
  expect(await entrantNames(database, cases.heats)).toContain('Kate');
  expect(await entrantNames(database, cases.takingEntries)).toEqual(['Ann', 'Gone Gus', 'Katie']);
});

test('a substitute does not take over the record of the player whom they replaced', async () => {
  const database = await openPub(inLog(cases.takingEntries, 'Mabel', 'Jon Smtih'));
  expect(await entrantNames(database, cases.swiss)).toContain('Jon Smith');
  expect((await database.reader.listPlayers({ search: 'jon' })).players).toMatchObject([
    { name: 'Jon Smith', games: 1 },
    { name: 'Jon Smtih', games: 1 },
  ]);
});

test('a number stays only if somebody typed it, even where the tournament is deleted', async () => {
  const database = await openPub(`
    UPDATE games SET tournament = NULL WHERE tournament = '${cases.roundRobin}';
    DELETE FROM logs WHERE key = '${cases.roundRobin}';
    DELETE FROM documents WHERE key = '${cases.roundRobin}';
    UPDATE players SET name = 'Lou (2)' WHERE name = 'Late Lou';
    ${inLog(cases.takingEntries, 'Mabel', 'Mabel (2)')}`);
  const names = (await database.writer.allPlayers()).map(({ name }) => name);
  expect(names.filter((name) => /^Eve|\(/.test(name))).toEqual([
    'Lou (2)',
    'Eve',
    'Eve',
    'Mabel (2)',
  ]);
});

test('two players whose names differ only as capitals do keep their own places', async () => {
  const entrants = (folder) =>
    reading(folder.database, (db) => db.rows('SELECT * FROM entrants WHERE player < 1000'));
  const rename = (old, now) => `UPDATE players SET name = '${now}' WHERE name = '${old}';
    UPDATE logs SET entry = replace(entry, '\\"${old}\\"', '\\"${now}\\"');`;
  const plain = pubFolder(tempDir(), '');
  const greek = pubFolder(tempDir(), rename('Ann', 'Νίκος') + rename('Bob', 'ΝΙΚΟΣ'));
  await open(plain.path);
  const database = await open(greek.path);

  expect(await entrantNames(database, cases.swiss)).toContain('ΝΙΚΟΣ');
  expect(entrants(plain).length).toBeGreaterThan(0);
  expect(entrants(greek)).toEqual(entrants(plain));
  expectSound(greek.path);
});
