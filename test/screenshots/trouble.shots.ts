import { readFileSync, writeFileSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { test } from '../support/app.ts';
import { shutboxToEnd } from '../support/cli.ts';
import { shoot } from './shoot.ts';

test('a damaged database', async ({ launch, scratch }) => {
  await shutboxToEnd(['score', '--simulate', '--data-dir', scratch.file('data')]);
  const database = scratch.file('data/shutbox.db');
  writeFileSync(database, readFileSync(database).fill(0xff, 4096, 20_000));
  await shoot(await launch(), 'trouble-damaged');
});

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
