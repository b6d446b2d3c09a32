// Rows that are damaged in more than one bit, and so cannot be put right from their checksums.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { STANDARD } from '../../../electron/core/game/rules.ts';
import { backUpAndRotate } from '../../../electron/database/backups.ts';
import { reading } from '../../../electron/database/connection.ts';
import { dataFolder, type DataFolder } from '../../../electron/database/data-folder.ts';
import { latestUnfinished } from '../../../electron/features/tables/stored-games.ts';
import { expectSound } from '../../database/soundness.ts';
import { commitOf, tempDir } from '../../database/stores.ts';
import { everythingShown, fillFolder, startApp, type StartedApp } from '../../support/bit-flips.ts';
import { forgetClosingBackup, scribbleOver } from '../../support/damage.ts';
import { scratchFolder } from '../../support/scratch.ts';

const scratch = scratchFolder();
const original = dataFolder(scratch.file('data'));
let before;

beforeAll(async () => {
  await fillFolder(original.path);
  const started = await startApp(original.path);
  before = await everythingShown(started);
  await started.app.close();
}, 60_000);
afterAll(scratch.remove);

const stored = (sql: string) => reading(original.database, (db) => db.value(sql));
const gameIds = ({ json }) => json.games.map(({ id }) => id);

function copyOfFolder() {
  const folder = dataFolder(join(tempDir(), 'data'));
  cpSync(original.path, folder.path, { recursive: true });
  return folder;
}

/** A copy in which `change` has been made since the backup, and all that is then shown. */
async function changedFolder(change: (started: StartedApp, folder: DataFolder) => Promise<void>) {
  const folder = copyOfFolder();
  const started = await startApp(folder.path);
  await change(started, folder);
  const shown = await everythingShown(started);
  await started.app.close();
  forgetClosingBackup(folder.path);
  return { folder, shown };
}

function startWithout(...values: (string | Uint8Array)[]) {
  return startDamaged(copyOfFolder(), values);
}

async function startDamaged(folder: DataFolder, values: (string | Uint8Array)[]) {
  for (const value of values) scribbleOver(folder.database, value);
  const started = await startApp(folder.path);
  onTestFinished(() => started.app.close());
  const shown = await everythingShown(started);
  expectSound(folder.path);
  return { ...started, shown, notes: started.view('storage').repair.notes };
}

test('what the backup has is taken from it and named, and what was deleted stays so', async () => {
  const { shown, notes, call, view } = await startWithout(
    before.json.games[3].id,
    stored('SELECT data FROM packed_events WHERE game = 9'),
    'Émile',
    stored("SELECT substr(entry, 1, 200) FROM logs WHERE seq = 0 AND entry LIKE '%Old Cup%'"),
  );
  expect(shown).toEqual(before);
  expect(notes).toEqual([
    expect.stringMatching(/^The game of .* was taken from the backup/),
    expect.stringMatching(/^The game of .* was taken from the backup/),
    expect.stringMatching(/^The player Émile was taken from the backup/),
  ]);
  await call('storage.dismissRepair');
  expect(view('storage').repair).toBeNull();
});

test('a ruling that is newer than the backup stands, and the rolls come from the backup', async () => {
  const [annulled, corrected] = [9, 10].map((id) =>
    stored(`SELECT uuid FROM games WHERE id = ${id}`),
  );
  const { folder, shown } = await changedFolder(async ({ app: { storage } }) => {
    const { players } = await storage.reader.gameSummary(corrected);
    const sides = players.map((_, seat) => ({ players: [seat], total: 40 + seat }));
    await storage.writer.applyRuling(annulled, { kind: 'annulled' }, Date.now());
    await storage.writer.applyRuling(corrected, { kind: 'scores', sides, winner: 0 }, Date.now());
  });
  const rolls = [9, 10].map((id) => stored(`SELECT data FROM packed_events WHERE game = ${id}`));
  expect((await startDamaged(folder, rolls)).shown).toEqual(shown);
});

test('the loss of new house rules or a new tournament’s line is told, and brings no deleted ones back', async () => {
  const [newCup, oldCup] = before.tournaments;
  const { folder } = await changedFolder(async ({ app }, folder) => {
    const monday = await app.savedRules.save(undefined, 'Monday', { ...STANDARD, rounds: 4 });
    await app.storage.writer.deleteTournament(newCup.id);
    await backUpAndRotate(folder, Date.now());
    await app.savedRules.delete(monday);
    await app.savedRules.save(undefined, 'Saturday', { ...STANDARD, rounds: 5 });
    await app.storage.writer.deleteTournament(oldCup.id);
    await app.storage.writer.commitTournament(commitOf({}));
  });
  const { app, shown, notes } = await startDamaged(folder, ['Saturday', '"name":"Spring"']);
  const saved = await app.storage.writer.listDocuments('house-rules');
  expect(saved.map(({ value }) => value.title)).toEqual(['Friday']);
  expect(shown.tournaments.map(({ id }) => id)).toEqual(['spring']);
  expect(notes.toSorted()).toEqual([
    'A set of house rules is lost.',
    'A tournament’s line in the list is lost.',
  ]);
});

test('damaged settings cost nothing else, and the start waits for their repair', async () => {
  const { shown, notes, faults } = await startWithout('"caller":true');
  expect(shown.settings).toMatchObject({ sound: false, caller: true });
  expect(shown.json).toEqual(before.json);
  expect(notes).toEqual([expect.stringContaining('settings was taken from the backup')]);
  expect(faults).toMatchObject([{ kind: 'damaged' }]);
});

test('a game that is newer than the backup costs only itself, or only its rolls', async () => {
  const [unpacked, lost] = before.json.games.slice(-3);
  const { shown, notes, call } = await startWithout(
    lost.id,
    stored(`SELECT data FROM packed_events JOIN games ON id = game WHERE uuid = '${unpacked.id}'`),
  );
  expect(gameIds(shown)).toEqual(gameIds(before).filter((id) => id !== lost.id));
  expect(shown.json.games.at(-2)).toMatchObject({ result: unpacked.result, events: [] });
  expect(notes).toEqual([
    expect.stringContaining('with Ann and Newcomer is lost'),
    expect.stringContaining('with Ann and Newcomer keeps its result'),
  ]);
  expect(await call('records.replay', { game: unpacked.id })).toMatchObject({ lastStep: 0 });
});

test('a new player, new rules and a new tournament cost no game', async () => {
  const { shown, notes, call } = await startWithout(
    'Newcomer',
    stored("SELECT rules_id || name FROM rule_groups WHERE name = 'Friday'"),
    stored(`SELECT entry FROM logs WHERE key = '${before.tournaments[0].id}' AND seq = 4`).slice(
      0,
      400,
    ),
  );
  expect(shown.json.games.map(({ result }) => result)).toEqual(
    before.json.games.map(({ result }) => result),
  );
  expect(shown.players.map(({ name }) => name)).toContain('Unknown player');
  expect(notes).toEqual([
    expect.stringContaining('A set of rules is lost'),
    expect.stringContaining('“New Cup” has gone back'),
    expect.stringContaining('name is lost'),
  ]);
  await call('tournament.open', { id: before.tournaments[0].id });
});

test('an unfinished game goes on from before its damaged play', async () => {
  const { shown, notes } = await startWithout('{"type":"score","score":18}');
  expect(shown.json.games.at(-1).events).toEqual([{ type: 'score', score: 17 }]);
  expect(notes).toEqual([expect.stringContaining('Cy, Nora and Dee has lost its latest play')]);
});

test('resuming at the start waits for the repair of the game that it meets', async () => {
  const folder = copyOfFolder();
  scribbleOver(folder.database, '{"type":"score","score":18}');
  const { app } = await startApp(folder.path);
  onTestFinished(() => app.close());
  expect((await latestUnfinished(app.storage, null)).events).toHaveLength(1);
});
