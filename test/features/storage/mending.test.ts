// Going on after the database is found damaged.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backUpAndRotate } from '../../../electron/database/backups.ts';
import { dataFolder } from '../../../electron/database/data-folder.ts';
import { Database } from '../../../electron/database/database.ts';
import { StoreError } from '../../../electron/database/store-error.ts';
import { historyIds, play as storeGame } from '../../database/stores.ts';
import { spoilFinishedGames } from '../../support/damage.ts';
import { loopbackAddress } from '../../support/network.ts';
import { Organiser } from '../../support/tournament-night.ts';
import { EntrantClient } from '../../support/tournament-phones.ts';
import { atHome, HOME } from '../../support/at-home.ts';

async function meetDamage({ storage }, finished) {
  spoilFinishedGames(storage.folder);
  await expect(storage.writer.loadGame(finished.id)).rejects.toThrow('damaged');
  await storage.settled();
}

/** The disk wipes the file before it can be repaired. */
async function meetRuin(app, finished) {
  const { storage } = app;
  const { database, log } = dataFolder(storage.folder);
  const close = storage.close.bind(storage);
  vi.spyOn(storage, 'close').mockImplementationOnce(async () => {
    await close();
    for (const file of [log, `${database}-shm`]) rmSync(file, { force: true });
    writeFileSync(database, readFileSync(database).fill(0x55));
  });
  await meetDamage(app, finished);
}

/** After the next mend the tables' writes fail, until the function returned is called. */
function fillDiskAtNextOpening({ storage }) {
  const open = storage.open.bind(storage);
  const full = [];
  vi.spyOn(storage, 'open').mockImplementationOnce(async () => {
    await open();
    for (const write of ['append', 'replaceGame']) {
      full.push(vi.spyOn(storage, write).mockRejectedValue(new StoreError('full', 'Full.')));
    }
  });
  return () => full.forEach((spy) => spy.mockRestore());
}

/** An app with a tournament's organiser, and a finished game in which damage can be met. */
async function withTournaments() {
  const opened = await atHome();
  const { call, view, database, faults } = opened;
  onTestFinished(() => expect(faults.filter(({ name }) => name !== 'StoreError')).toEqual([]));
  return {
    ...opened,
    old: await storeGame(database, { Cy: 1 }),
    night: new Organiser(call, view),
    says: (table, text) =>
      expect.poll(() => view(`table:${table}`)?.board?.prompt.text).toMatch(text),
    score: (table, score) =>
      call('table.command', { table, command: { type: 'play', play: { type: 'score', score } } }),
  };
}

test('damage met in play is repaired unasked, and the game goes on', async () => {
  const { app, view, start, play } = await atHome();
  const finished = await start(['Ann', 'Bob']);
  await play(9, 3);
  await backUpAndRotate(dataFolder(app.storage.folder), 1000);
  const inPlay = await start(['Cy', 'Dee']);
  await play(12);
  await meetDamage(app, { id: finished });
  expect(view('storage')).toMatchObject({
    trouble: null,
    repair: { notes: [expect.stringMatching(/with Ann and Bob .* was taken from the backup/)] },
  });
  await play(7);
  const { result } = await app.storage.reader.gameSummary(inPlay);
  expect(result.players.map(({ total }) => total)).toEqual([12, 7]);
  expect((await app.storage.writer.loadGame(finished)).events).not.toEqual([]);
});

test('a repair that meets a full disk is tried again', async () => {
  const { app, view } = await atHome();
  const old = await storeGame(app.storage.database, { Cy: 1 });
  vi.spyOn(Database, 'open').mockRejectedValueOnce(new StoreError('full', 'Full.'));
  await meetDamage(app, old);
  expect(view('storage').trouble.message).toBe('Full.');
  await expect.poll(() => view('storage').trouble).toBeNull();
  await app.storage.settled();
  expect(await historyIds(app.storage.database)).toEqual([old.id]);
});

test('damage that keeps coming back is left to the user', async () => {
  const { app, call, view } = await atHome();
  const old = await storeGame(app.storage.database, { Cy: 1 });
  await backUpAndRotate(dataFolder(app.storage.folder), 1000);
  for (let time = 0; time < 4; time++) await meetDamage(app, old);
  expect(view('storage').trouble).toMatchObject({ repairing: false });
  await call('storage.mend', { by: 'retry' });
  expect(view('storage').trouble).toBeNull();
});

/** One game is finished and in the backup, and the next is half in it when the damage is met. */
async function damagedInPlay() {
  const opened = await atHome();
  const { app, start, play, saved } = opened;
  const folder = dataFolder(app.storage.folder);
  const finished = await start(['Ann', 'Bob']);
  await play(9, 3);
  const inPlay = await start(['Cy', 'Dee', 'Eve', 'Flo']);
  await play(12);
  await backUpAndRotate(folder, 1000);
  await play(11, 2);

  await meetRuin(app, { id: finished });
  expect(await saved()).toContain('damaged');
  return { ...opened, finished, inPlay };
}

test.each(['backup', 'fresh-start'])(
  'damage that is past repair is mended by a %s, and the game goes on',
  async (by) => {
    const { app, table, faults, call, view, play, saved, finished, inPlay } = await damagedInPlay();
    const trouble = () => view('storage').trouble;
    expect(trouble()).toMatchObject({ replaceable: true, backupTakenAt: 1000 });
    await call('storage.mend', { by: 'retry' });
    await saved();
    expect(trouble()).toMatchObject({ replaceable: true });

    await call('storage.mend', { by });
    expect([trouble(), table.view.unsaved]).toEqual([null, null]);
    await play(7);
    const { database } = app.storage;
    expect(await historyIds(database)).toEqual(by === 'backup' ? [inPlay, finished] : [inPlay]);
    const { result } = await database.reader.gameSummary(inPlay);
    expect(result.players.map(({ total }) => total)).toEqual([12, 11, 2, 7]);
    expect(new Set(faults.map(({ kind }) => kind))).toEqual(new Set(['damaged']));
  },
);

test('a write that fails during a mend is tried again', async () => {
  const { app, table, call, play, saved, inPlay } = await damagedInPlay();
  const freeSpace = fillDiskAtNextOpening(app);
  await call('storage.mend', { by: 'fresh-start' });
  expect(table.view.unsaved).toMatchObject({ message: 'Full.', retrying: true });
  freeSpace();
  await saved();
  await play(7);
  const { result } = await app.storage.reader.gameSummary(inPlay);
  expect(result.players.map(({ total }) => total)).toEqual([12, 11, 2, 7]);
});

test('a mend saves a finished game that had left the table unsaved', async () => {
  const { app, call, play, inPlay } = await damagedInPlay();
  await call('table.playOnUnsaved', HOME);
  await play(7);
  await call('table.rematch', HOME);
  await call('storage.mend', { by: 'backup' });
  const { result } = await app.storage.reader.gameSummary(inPlay);
  expect(result.players.map(({ total }) => total)).toEqual([12, 11, 2, 7]);
});

test('the games of a tournament that the backup lacks wait as ordinary ones, even after a failed write', async () => {
  const { app, call, view, night, old, score, says } = await withTournaments();
  await backUpAndRotate(dataFolder(app.storage.folder), 1000);
  const [table] = await night.create({ kind: 'single-elimination' }, ['Ann', 'Bob'], 1);
  await night.act({ type: 'start' });
  await score(table, 5);
  await says(table, 'Bob to roll');
  await meetRuin(app, old);

  const freeSpace = fillDiskAtNextOpening(app);
  await call('storage.mend', { by: 'backup' });
  expect(view('storage').trouble.message).toBe('Full.');
  freeSpace();
  await call('storage.mend', { by: 'retry' });
  await expect.poll(() => call('games.unfinished')).toMatchObject([{ players: ['Ann', 'Bob'] }]);
  const [{ id: game }] = await call('games.unfinished');
  await call('table.resume', { ...HOME, game });
  await says('home', 'Bob to roll');
});

test('the TV and the phones still show a finished tournament after a mend', async () => {
  const { app, view, night, old } = await withTournaments();
  const finish = async () => {
    await night.create({ kind: 'single-elimination' }, ['Ann', 'Bob'], 1);
    await night.act({ type: 'start' });
    await night.typeResults();
    return night.id;
  };
  const onTv = await finish();
  await night.showOnTv();
  const onPhones = await finish();
  await night.ask('phones.open');
  const address = loopbackAddress();
  vi.stubEnv('SHUTBOX_PHONE_ADDRESS', address);
  await app.network.turnOn(address);
  const phone = await EntrantClient.join(
    `${view('network').url}#${view(`phones:${onPhones}`).token}`,
  );
  const before = [view(`draw:${onTv}`), view(`phones:${onPhones}`)];

  await meetDamage(app, old);
  await expect.poll(() => view(`phones:${onPhones}`) ?? before[1]).not.toBe(before[1]);
  await expect.poll(() => view(`draw:${onTv}`)).toEqual(before[0]);
  await expect.poll(() => phone.view('heading')?.phase).toBe('finished');
});

test('after damage, a tournament goes on from its backup with the game that was in play', async () => {
  const { app, call, night, old, score } = await withTournaments();
  const [table] = await night.create({ kind: 'single-elimination' }, ['Ann', 'Bob'], 1);
  await night.act({ type: 'start' });
  await backUpAndRotate(dataFolder(app.storage.folder), 1000);
  await score(table, 5);
  await meetRuin(app, old);

  const before = app.tables.get(table);
  await call('storage.mend', { by: 'backup' });
  const promptNow = () =>
    app.tables.all.find((one) => one.id === table && one !== before)?.view.board?.prompt.text;
  await expect.poll(promptNow).toContain('Bob');
  await score(table, 9);
  await expect.poll(promptNow).toContain('Ann wins');
  await night.ask('tournament.takeResult', { table });
  expect((await night.draw()).champion.name).toBe('Ann');
});

test.each([
  ['backup', ['Ann', 'Bob', 'Cyril', 'Dee'], 'Cyril 2/2'],
  ['fresh-start', ['Ann', 'Cyril', 'Dee'], 'Cyril 1/1'],
])('after a %s, the game in play belongs to those who were playing it', async (by, names, best) => {
  const { app, call, start, play, seated, everybody, idOf, leaders } = await atHome();
  const old = await start(['Cyril', 'Bob']);
  await play(3, 9);
  await backUpAndRotate(dataFolder(app.storage.folder), 1000);
  await start(['Anne', 'Cy']);
  await play(12, { type: 'join', name: 'Dee' });
  await call('players.rename', { player: await idOf('Anne'), name: 'Ann' });
  await call('players.merge', { player: await idOf('Cy'), into: await idOf('Cyril') });
  await meetRuin(app, { id: old });

  await call('storage.mend', { by });
  expect(seated()).toEqual(['Ann', 'Cyril', 'Dee']);
  await play(2, 7);
  expect([await everybody(), (await leaders())[0]]).toEqual([names, best]);
  await start(['Cyril', 'Ann']);
  expect(await everybody()).toEqual(names);
});

test('a mend does not bring back a deleted player whose finished game is on the table', async () => {
  const { app, call, start, play, everybody, idOf } = await atHome();
  const id = await start(['Ann', 'Bob']);
  await play(3, 9);
  await call('players.delete', { player: await idOf('Bob') });
  await meetRuin(app, { id });
  await call('storage.mend', { by: 'fresh-start' });
  expect(await everybody()).toEqual(['Ann']);
});
