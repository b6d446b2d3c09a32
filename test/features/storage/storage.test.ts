// What the app does when its database fails it.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { STANDARD } from '../../../electron/core/game/rules.ts';
import { backUpAndRotate } from '../../../electron/database/backups.ts';
import { Connection } from '../../../electron/database/connection.ts';
import { dataFolder } from '../../../electron/database/data-folder.ts';
import { statisticsOf, tempDir } from '../../database/stores.ts';
import { atHome, HOME } from '../../support/at-home.ts';
import { spoilFinishedGames } from '../../support/damage.ts';
import { TestApp } from '../../support/open-app.ts';

/** Has SQLite turn down every new event, for a reason that is no fault of the disk. */
function rejectEvents(app) {
  const run = (sql) => {
    const db = new Connection(dataFolder(app.storage.folder).database, 'write');
    db.script(sql);
    db.close();
  };
  run("CREATE TRIGGER no BEFORE INSERT ON events BEGIN SELECT raise(ABORT, 'not taken'); END");
  return () => run('DROP TRIGGER no');
}

test('a game that the database has lost is written again whole, with its times', async () => {
  const { database, faults, start, play, saved } = await atHome();
  const game = await start(['Ann', 'Bob']);
  await play(9);
  const { events, times } = await database.writer.loadGame(game);
  await database.writer.deleteGame(game);
  await play(3);
  expect([await saved(), faults]).toEqual([null, []]);
  const again = await database.writer.loadGame(game);
  expect(again.events.slice(0, events.length)).toEqual(events);
  expect(again.times[0] - times[0]).toBeLessThan(50);
  expect(await statisticsOf(database, 'Bob')).toMatchObject({ games: 1, wins: 1 });
});

test('a rejected game counts as unsaved, stays on its table, and catches up when it can', async () => {
  const { app, database, table, call, start, play, saved } = await atHome();
  const game = await start(['Ann', 'Bob', 'Cy']);
  await play(9);
  const before = await database.writer.loadGame(game);
  const relent = rejectEvents(app);
  await play(8);
  expect(await saved()).toContain('not taken');
  expect(await database.writer.loadGame(game)).toEqual(before);
  await expect(start(['Dee'])).rejects.toThrow('cannot be set aside');
  await expect(call('table.clear', HOME)).rejects.toThrow('cannot be set aside');

  relent();
  await play(7);
  expect([table.view.unsaved, await saved()]).toEqual([null, null]);
  const { result } = await database.reader.gameSummary(game);
  expect(result.players.map(({ total }) => total)).toEqual([9, 8, 7]);
});

test('a game that ends rejected is logged and shown, never resumed short, and holds up no other', async () => {
  const { app, database, table, faults, call, start, play } = await atHome();
  const game = await start(['Ann', 'Bob']);
  await play(9);
  const relent = rejectEvents(app);
  await play(8);
  expect(faults).toContainEqual(expect.objectContaining({ message: 'not taken' }));
  expect(table.view.unsaved).toMatchObject({ playingOn: true, retrying: false });
  expect(table.view.game.result).not.toBeNull();

  relent();
  await start(['Dee', 'Eve']);
  await play(9, 3);
  expect(table.view.unsaved).toBeNull();
  expect(await statisticsOf(database, 'Eve')).toMatchObject({ wins: 1 });
  await expect(call('table.resume', { ...HOME, game })).rejects.toThrow('not saved');
});

test('a start or a resume that is refused changes nothing', async () => {
  const { table, call, start, play, remembered } = await atHome();
  const earlier = await start(['Dee', 'Eve']);
  await play(4);
  const game = await start(['Ann', 'Bob']);
  await play(9);
  expect(table.view.game.underWay).toBe(true);
  const cy = { box: { kind: 'simulated' }, rules: STANDARD, seats: [{ name: 'Cy' }] };
  await expect(call('table.start', { ...HOME, ...cy })).rejects.toThrow('set it aside');
  await expect(call('table.resume', { ...HOME, game: earlier })).rejects.toThrow('set it aside');

  const agreed = { ...cy, setAside: true };
  const path = join(tempDir(), 'missing.db');
  await Promise.all([
    expect(call('records.restore', { path })).rejects.toThrow(),
    expect(call('table.start', { ...HOME, ...agreed })).rejects.toThrow('being restored'),
  ]);
  await expect.poll(() => table.view).toMatchObject({ box: { kind: 'plain' }, game: { id: game } });
  expect(remembered()).toEqual(['Ann', 'Bob']);
});

test('during a restore no game starts or resumes, and no other restore', async () => {
  const { database, table, call, start, play } = await atHome();
  const game = await start(['Ann', 'Bob']);
  await play(9);
  const path = join(tempDir(), 'backup.db');
  await database.save('backup', path);

  const restoring = call('records.restore', { path });
  await expect(start(['Cy'])).rejects.toThrow('being restored');
  await expect(call('table.resume', { table: 'home', game })).rejects.toThrow('being restored');
  await expect(call('records.restore', { path })).rejects.toThrow('being restored');
  await restoring;
  await call('table.resume', { table: 'home', game });
  await play(3);
  expect(table.view.unsaved).toBeNull();
  expect(await statisticsOf(database, 'Bob')).toMatchObject({ wins: 1 });
});

test('an automatic backup that fails is logged, and shown until one works', async () => {
  vi.useFakeTimers({ toFake: ['setInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const { app, database, faults, view } = await atHome();
  const { backups } = dataFolder(app.storage.folder);
  const nextLook = () =>
    new Promise((resolve) => {
      const send = ({ whole }) => whole || resolve(view('storage').backupFailure);
      app.topics.subscribe({ role: 'organiser', send }, ['storage']);
      vi.advanceTimersByTime(60_000);
    });

  writeFileSync(backups, 'in the way');
  expect(await nextLook()).toContain(`Nothing can be saved in ${backups}`);
  expect(faults).toMatchObject([
    { message: expect.stringContaining('An automatic backup failed') },
  ]);
  rmSync(backups);
  expect(await nextLook()).toBeNull();
  expect(await database.reader.listBackups()).toHaveLength(1);
});

test('a backup that fails at closing is logged', async () => {
  const { shutbox, app, faults, start } = await atHome();
  await start(['Ann']);
  writeFileSync(dataFolder(app.storage.folder).backups, 'in the way');
  await shutbox.close();
  expect(faults).toMatchObject([
    { message: expect.stringContaining('An automatic backup failed') },
  ]);
});

test.each(['records.replay', 'review.open'])(
  'damage that %s meets is repaired',
  async (request) => {
    const { app, call, start, play } = await atHome();
    const game = await start(['Ann', 'Bob']);
    await play(9, 3);
    await call('table.clear', HOME);
    await backUpAndRotate(dataFolder(app.storage.folder), 1000);
    spoilFinishedGames(app.storage.folder);
    await Promise.allSettled([call(request, { game })]);
    await app.storage.settled();
    expect(app.storage.repair.notes).toHaveLength(1);
    expect(await call('records.replay', { game })).toMatchObject({ lastStep: 2 });
  },
);

test('a start on a disk that cannot be written opens the data once it can', async () => {
  const shutbox = new TestApp();
  writeFileSync(shutbox.dataDir, 'in the way');
  await shutbox.open();
  expect(shutbox.view('storage').trouble.message).toContain('Nothing can be saved');
  rmSync(shutbox.dataDir);
  await expect.poll(() => shutbox.view('storage').trouble).toBeNull();
});
