import { readFileSync, writeFileSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { CHANNELS } from '../../electron/api/channels.ts';
import { test } from '../support/app.ts';
import { shutboxToEnd } from '../support/cli.ts';
import { spoilFinishedGames } from '../support/damage.ts';
import { shoot } from './shoot.ts';

test('a damaged database', async ({ launch, scratch }) => {
  await shutboxToEnd(['score', '--simulate', '--data-dir', scratch.file('data')]);
  const database = scratch.file('data/shutbox.db');
  writeFileSync(database, readFileSync(database).fill(0xff, 4096));
  await shoot(await launch(), 'trouble-damaged');
});

test('a repair', async ({ launch, scratch }) => {
  const dataDir = scratch.file('data');
  for (const players of ['Ann,Bob', 'Cy,Dee,Zoë']) {
    await shutboxToEnd(['score', '--simulate', '--players', players, '--data-dir', dataDir]);
  }
  spoilFinishedGames(dataDir);
  writeFileSync(scratch.file('data/shutbox.suspect'), '');
  const app = await launch(['--players', 'Ann,Bob']);
  await app.says('Ann to roll');
  await shoot(app, 'trouble-repaired');
  await app.button('Details').click();
  await shoot(app, 'trouble-repaired-details');

  // A real one would be over too soon, so the page is told of one that never ends.
  await app.electron.evaluate(({ webContents }, { update }) => {
    const patch = { trouble: { message: '', repairing: true } };
    for (const page of webContents.getAllWebContents()) {
      page.send(update, JSON.stringify({ topic: 'storage', patch, whole: false }));
    }
  }, CHANNELS);
  await app.says('Repairing your saved games');
  await shoot(app, 'trouble-repairing');
});

for (const [task, heading] of [
  ['upgrade', 'Bringing your games up to date'],
  ['repair', 'Repairing your saved games'],
]) {
  test(`a start whose ${task} is half done`, async ({ launch }) => {
    const app = await launch();
    // A real one would be over too soon, so the page is told of one that never ends.
    await app.electron.evaluate(
      ({ ipcMain }, { connect, update, progress }) => {
        const patch = { folder: '', trouble: null, repair: null, backupFailure: null, progress };
        ipcMain.removeAllListeners(connect).on(connect, ({ sender }) => {
          sender.send(update, JSON.stringify({ topic: 'storage', patch, whole: true }));
        });
      },
      { ...CHANNELS, progress: { task, done: 0.47 } },
    );
    await app.page.reload();
    await app.says(heading);
    await shoot(app, task);
  });
}

test('play that cannot be saved, and a backup that fails', async ({ launch, scratch }) => {
  const app = await launch(['--players', 'Ann,Bob']);
  await app.says('Ann to roll');
  writeFileSync(scratch.file('data/backups'), '');

  const otherProgram = new DatabaseSync(scratch.file('data/shutbox.db'));
  otherProgram.exec('BEGIN IMMEDIATE');
  await app.keys('Space');
  await app.button(/Play on/).waitFor();
  await shoot(app, 'trouble-unsaved');
  otherProgram.close();

  await app.page.evaluate(() => (location.hash = '/records/data'));
  // The first automatic backup is tried a minute in.
  await app.page.locator('main .problem').waitFor({ timeout: 90_000 });
  await shoot(app, 'trouble-backup');
});
