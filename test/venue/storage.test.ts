// What a venue does when its store fails it.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backUpAndRotate } from '../../electron/store/backups.ts';
import { Connection } from '../../electron/store/connection.ts';
import { dataFolder } from '../../electron/store/data-folder.ts';
import { historyIds, play, scores, statisticsOf, tempDir } from '../store/stores.ts';
import { spoilFinishedGames } from '../support/damage.ts';
import { openVenue as openWholeVenue } from '../support/open-venue.ts';
import { Organiser } from '../support/tournament-night.ts';
import { openVenue } from './records-venue.ts';

test('a write that can never work is logged and shown, and holds up no later game', async () => {
  const { venue, store, home, logged, start, playAtHome } = await openVenue();
  const lost = await start('Ann', 'Bob', 'Cy');
  await playAtHome(...scores(9));
  await store.deleteGame(lost);
  await playAtHome(...scores(8));
  await playAtHome(...scores(7));
  expect(logged).toEqual([expect.stringContaining('goes on at number 0')]);
  expect(home.view.unsaved).toMatchObject({ playingOn: true, retrying: false });
  expect(home.view.game.result).not.toBeNull();

  const next = await start('Dee', 'Eve');
  await playAtHome(...scores(9, 3));
  expect([home.view.unsaved, await venue.flush()]).toEqual([null, null]);
  expect(await historyIds(store)).toEqual([next]);
});

test('during a restore no game starts or resumes, and no other restore', async () => {
  const { store, home, call, start, playAtHome } = await openVenue();
  const game = await start('Ann', 'Bob');
  await playAtHome(...scores(9));
  const path = join(tempDir(), 'backup.db');
  await store.backUp(path);

  const restoring = call('records.restore', { path });
  await expect(start('Cy')).rejects.toThrow('being restored');
  await expect(call('table.resume', { table: 'home', game })).rejects.toThrow('being restored');
  await expect(call('records.restore', { path })).rejects.toThrow('being restored');
  await restoring;
  await call('table.resume', { table: 'home', game });
  await playAtHome(...scores(3));
  expect(home.view.unsaved).toBeNull();
  expect(await statisticsOf(store, 'Bob')).toMatchObject({ wins: 1 });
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
  spoilFinishedGames(folder);
  await expect(store.loadGame(old.id)).rejects.toThrow('damaged');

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

test('an automatic backup that fails is logged, and shown until one works', async () => {
  vi.useFakeTimers({ toFake: ['setInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const { venue, store, logged } = await openVenue();
  const { backups } = dataFolder(venue.storage.folder);
  const nextLook = () =>
    new Promise((resolve) => {
      venue.views.subscribe(() => resolve(venue.views.snapshot().storage.backupFailure));
      vi.advanceTimersByTime(60_000);
    });

  writeFileSync(backups, 'in the way');
  expect(await nextLook()).toContain(`Nothing can be saved in ${backups}`);
  expect(logged).toEqual([expect.stringContaining('An automatic backup failed')]);
  rmSync(backups);
  expect(await nextLook()).toBeNull();
  expect(await store.listBackups()).toHaveLength(1);
});

test('a backup that fails at closing is logged', async () => {
  const { venue, logged, start } = await openVenue();
  await start('Ann');
  writeFileSync(dataFolder(venue.storage.folder).backups, 'in the way');
  await venue.close();
  expect(logged).toEqual([expect.stringContaining('An automatic backup failed')]);
});
