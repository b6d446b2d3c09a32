// What a venue does when its store fails it.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { STANDARD } from '../../../electron/core/game/rules.ts';
import { Connection } from '../../../electron/database/connection.ts';
import { dataFolder } from '../../../electron/database/data-folder.ts';
import { scores, statisticsOf, tempDir } from '../../database/stores.ts';
import { openVenue } from '../records/records-venue.ts';

const HOME = { table: 'home' };

/** Has SQLite turn down every new event, for a reason that is no fault of the disk. */
function rejectEvents(venue) {
  const run = (sql) => {
    const db = new Connection(dataFolder(venue.storage.folder).database, 'write');
    db.script(sql);
    db.close();
  };
  run("CREATE TRIGGER no BEFORE INSERT ON events BEGIN SELECT raise(ABORT, 'not taken'); END");
  return () => run('DROP TRIGGER no');
}

test('a game that the store has lost is written again whole, with its times', async () => {
  const { venue, store, logged, start, playAtHome } = await openVenue();
  const game = await start('Ann', 'Bob');
  await playAtHome(...scores(9));
  const { events, times } = await store.loadGame(game);
  await store.deleteGame(game);
  await playAtHome(...scores(3));
  expect([await venue.flush(), logged]).toEqual([null, []]);
  const again = await store.loadGame(game);
  expect(again.events.slice(0, events.length)).toEqual(events);
  expect(again.times[0] - times[0]).toBeLessThan(50);
  expect(await statisticsOf(store, 'Bob')).toMatchObject({ games: 1, wins: 1 });
});

test('a rejected game counts as unsaved, stays on its table, and catches up when it can', async () => {
  const { venue, store, home, call, start, playAtHome } = await openVenue();
  const game = await start('Ann', 'Bob', 'Cy');
  await playAtHome(...scores(9));
  const before = await store.loadGame(game);
  const relent = rejectEvents(venue);
  await playAtHome(...scores(8));
  expect(await venue.flush()).toContain('not taken');
  expect(await store.loadGame(game)).toEqual(before);
  await expect(start('Dee')).rejects.toThrow('cannot be set aside');
  await expect(call('table.clear', HOME)).rejects.toThrow('cannot be set aside');

  relent();
  await playAtHome(...scores(7));
  expect([home.view.unsaved, await venue.flush()]).toEqual([null, null]);
  const { result } = await store.gameSummary(game);
  expect(result.players.map(({ total }) => total)).toEqual([9, 8, 7]);
});

test('a game that ends rejected is logged and shown, never resumed short, and holds up no other', async () => {
  const { venue, store, home, logged, call, start, playAtHome } = await openVenue();
  const game = await start('Ann', 'Bob');
  await playAtHome(...scores(9));
  const relent = rejectEvents(venue);
  await playAtHome(...scores(8));
  expect(logged).toContain('not taken');
  expect(home.view.unsaved).toMatchObject({ playingOn: true, retrying: false });
  expect(home.view.game.result).not.toBeNull();

  relent();
  await start('Dee', 'Eve');
  await playAtHome(...scores(9, 3));
  expect(home.view.unsaved).toBeNull();
  expect(await statisticsOf(store, 'Eve')).toMatchObject({ wins: 1 });
  await expect(call('table.resume', { ...HOME, game })).rejects.toThrow('not saved');
});

test('a start or a resume that is refused changes nothing', async () => {
  const { venue, home, call, start, playAtHome } = await openVenue();
  const earlier = await start('Dee', 'Eve');
  await playAtHome(...scores(4));
  const game = await start('Ann', 'Bob');
  await playAtHome(...scores(9));
  expect(home.view.game.underWay).toBe(true);
  const cy = { box: { kind: 'simulated' }, rules: STANDARD, seats: [{ name: 'Cy' }] };
  await expect(call('table.start', { ...HOME, ...cy })).rejects.toThrow('set it aside');
  await expect(call('table.resume', { ...HOME, game: earlier })).rejects.toThrow('set it aside');

  const agreed = { ...cy, setAside: true };
  const path = join(tempDir(), 'missing.db');
  await Promise.all([
    expect(call('records.restore', { path })).rejects.toThrow(),
    expect(call('table.start', { ...HOME, ...agreed })).rejects.toThrow('being restored'),
  ]);
  await expect.poll(() => home.view).toMatchObject({ box: { kind: 'plain' }, game: { id: game } });
  expect(venue.settings.players).toEqual(['Ann', 'Bob']);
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
