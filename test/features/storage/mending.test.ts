// Going on after the database is found damaged.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { backUpAndRotate } from '../../../electron/database/backups.ts';
import { Connection } from '../../../electron/database/connection.ts';
import { dataFolder } from '../../../electron/database/data-folder.ts';
import { StoreError } from '../../../electron/database/store-error.ts';
import { historyIds, play, scores, tempDir } from '../../database/stores.ts';
import { spoilFinishedGames } from '../../support/damage.ts';
import { openVenue as openWholeVenue } from '../../support/open-venue.ts';
import { LOOPBACK, Organiser } from '../../support/tournament-night.ts';
import { openHall } from '../tournaments/open-tournaments.ts';
import { openVenue } from '../records/records-venue.ts';

const HOME = { table: 'home' };

async function meetDamage({ storage }, finished) {
  spoilFinishedGames(storage.folder);
  await expect(storage.store.loadGame(finished.id)).rejects.toThrow('damaged');
}

/** The store that the next mend opens fails its tables' writes, until the function returned is called. */
function fillDiskAtNextOpening({ storage }) {
  const open = storage.open.bind(storage);
  const full = [];
  vi.spyOn(storage, 'open').mockImplementationOnce(async () => {
    await open();
    for (const write of ['append', 'replaceGame']) {
      full.push(vi.spyOn(storage.store, write).mockRejectedValue(new StoreError('full', 'Full.')));
    }
  });
  return () => full.forEach((spy) => spy.mockRestore());
}

test('a restore takes away the damage that was met in the old data', async () => {
  const { venue, store, call } = await openVenue();
  const old = await play(store, { Cy: 1 });
  const path = join(tempDir(), 'backup.db');
  await store.backUp(path);
  await meetDamage(venue, old);
  await call('records.restore', { path });
  expect(venue.views.snapshot().storage.trouble).toBeNull();
});

/** One game is finished and in the backup, and the next is half in it when the damage is met. */
async function damagedInPlay() {
  const opened = await openVenue();
  const { venue, chosen, call, start, playAtHome } = opened;
  const folder = dataFolder(venue.storage.folder);
  const finished = await start('Ann', 'Bob');
  await playAtHome(...scores(9, 3));
  const inPlay = await start('Cy', 'Dee', 'Eve', 'Flo');
  await playAtHome(...scores(12));
  await backUpAndRotate(folder, 1000);
  await playAtHome(...scores(11));

  spoilFinishedGames(folder.path);
  // This page makes the check at the next opening fail too.
  const db = new Connection(folder.database, 'write');
  db.script('PRAGMA wal_checkpoint(TRUNCATE)');
  const page = db.value("SELECT pageno FROM dbstat WHERE name = 'logs'") as number;
  db.close();
  const bytes = readFileSync(folder.database).fill(0x55, (page - 1) * 4096, page * 4096);
  writeFileSync(folder.database, bytes);
  chosen.path = join(tempDir(), 'all.json');
  await expect(call('records.save', { format: 'json' })).rejects.toThrow('damaged');
  await playAtHome(...scores(2));
  expect(await venue.flush()).toContain('damaged');
  return { ...opened, finished, inPlay };
}

test.each(['backup', 'fresh-start'])(
  'damage met in play is mended by a %s, and the game goes on',
  async (by) => {
    const { venue, home, logged, call, playAtHome, finished, inPlay } = await damagedInPlay();
    const trouble = () => venue.views.snapshot().storage.trouble;
    expect(trouble()).toMatchObject({ replaceable: true, backupTakenAt: 1000 });
    await call('storage.mend', { by: 'retry' });
    await playAtHome();
    expect(trouble()).toMatchObject({ replaceable: true });

    await call('storage.mend', { by });
    expect([trouble(), home.view.unsaved]).toEqual([null, null]);
    await playAtHome(...scores(7));
    const { store } = venue.storage;
    expect(await historyIds(store)).toEqual(by === 'backup' ? [inPlay, finished] : [inPlay]);
    const { result } = await store.gameSummary(inPlay);
    expect(result.players.map(({ total }) => total)).toEqual([12, 11, 2, 7]);
    expect(logged).toEqual([expect.stringContaining('damaged')]);
  },
);

test('a write that fails during a mend is tried again', async () => {
  const { venue, home, call, playAtHome, inPlay } = await damagedInPlay();
  const freeSpace = fillDiskAtNextOpening(venue);
  await call('storage.mend', { by: 'fresh-start' });
  expect(home.view.unsaved).toMatchObject({ message: 'Full.', retrying: true });
  freeSpace();
  await playAtHome(...scores(7));
  const { result } = await venue.storage.store.gameSummary(inPlay);
  expect(result.players.map(({ total }) => total)).toEqual([12, 11, 2, 7]);
});

test('a mend saves a finished game that had left the table unsaved', async () => {
  const { venue, call, playAtHome, inPlay } = await damagedInPlay();
  await call('table.playOnUnsaved', HOME);
  await playAtHome(...scores(7));
  await call('table.rematch', HOME);
  await call('storage.mend', { by: 'backup' });
  const { result } = await venue.storage.store.gameSummary(inPlay);
  expect(result.players.map(({ total }) => total)).toEqual([12, 11, 2, 7]);
});

test('the games of a tournament that the backup lacks wait as ordinary ones, even after a failed write', async () => {
  const { venue, call, view, night, score, says } = await openHall([{ kind: 'damaged' }]);
  const old = await play(venue.storage.store, { Cy: 1 });
  await backUpAndRotate(dataFolder(venue.storage.folder), 1000);
  const [table] = await night.create({ kind: 'single-elimination' }, ['Ann', 'Bob'], 1);
  await night.act({ type: 'start' });
  await score(table, 5);
  await says(table, 'Bob to roll');
  await meetDamage(venue, old);

  fillDiskAtNextOpening(venue);
  await call('storage.mend', { by: 'backup' });
  expect(view('storage').trouble.message).toBe('Full.');
  await call('storage.mend', { by: 'retry' });
  await expect.poll(() => call('games.unfinished')).toMatchObject([{ players: ['Ann', 'Bob'] }]);
  const [{ id: game }] = await call('games.unfinished');
  await call('table.resume', { ...HOME, game });
  await says('home', 'Bob to roll');
});

test('the TV and the phones still show a finished tournament after a mend', async () => {
  const address = LOOPBACK.SHUTBOX_PHONE_ADDRESS;
  vi.stubEnv('SHUTBOX_PHONE_ADDRESS', address);
  const { venue, call, view, night } = await openHall([{ kind: 'damaged' }]);
  const old = await play(venue.storage.store, { Cy: 1 });
  const finish = async () => {
    await night.create({ kind: 'single-elimination' }, ['Ann', 'Bob'], 1);
    await night.act({ type: 'start' });
    await night.typeResults();
    return night.id;
  };
  const onTv = await finish();
  await night.ask('tournament.showOnTv');
  const onPhones = await finish();
  await night.ask('phones.start', { address });
  const before = [view(`draw:${onTv}`), view(`phones:${onPhones}`)];

  await meetDamage(venue, old);
  await call('storage.mend', { by: 'retry' });
  await expect.poll(() => view(`phones:${onPhones}`) ?? before[1]).not.toBe(before[1]);
  await expect.poll(() => view(`draw:${onTv}`)).toEqual(before[0]);
});

test('after damage, a tournament goes on from its backup with the game that was in play', async () => {
  const { venue, call, faults } = await openWholeVenue();
  const night = new Organiser(call, (topic) => venue.views.snapshot()[topic]);
  const [table] = await night.create({ kind: 'single-elimination' }, ['Ann', 'Bob'], 1);
  const score = (score) =>
    call('table.command', { table, command: { type: 'play', play: { type: 'score', score } } });
  const { store, folder } = venue.storage;
  const old = await play(store, { Cy: 1 });
  await night.act({ type: 'start' });
  await backUpAndRotate(dataFolder(folder), 1000);
  await score(5);
  await meetDamage(venue, old);

  const before = venue.table(table);
  await call('storage.mend', { by: 'backup' });
  const promptNow = () =>
    venue.tables.find((one) => one.id === table && one !== before)?.view.board?.prompt.text;
  await expect.poll(promptNow).toContain('Bob');
  await score(9);
  await expect.poll(promptNow).toContain('Ann wins');
  await night.ask('tournament.takeResult', { table });
  expect((await night.draw()).champion.name).toBe('Ann');
  expect(faults).toMatchObject([{ kind: 'damaged' }]);
});
