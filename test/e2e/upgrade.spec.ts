import { copyFileSync, mkdirSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { expect, test } from '../support/app.ts';

const FIXTURE = new URL('../database/fixtures/format-1-pub.db', import.meta.url);

test('data from the first release is upgraded, and its box then scores a game', async ({
  launch,
  plugIn,
  scratch,
}) => {
  const box = await plugIn();
  mkdirSync(scratch.file('data'));
  copyFileSync(FIXTURE, scratch.file('data/shutbox.db'));
  const db = new DatabaseSync(scratch.file('data/shutbox.db'));
  db.exec('PRAGMA journal_mode = WAL');
  // The boxes that it remembers must be looked for only on this test's own ports.
  db.prepare(
    `UPDATE documents SET value = json_set(value, '$.address.path', iif(key = ?, ?, ?))
     WHERE kind = 'boxes'`,
  ).run(box.identity.id, box.path, scratch.file('unplugged'));
  // So little data would be done before the window opens. The upgrade waits for this lock.
  db.exec('BEGIN IMMEDIATE');

  const app = await launch();
  const { page } = app;
  await app.says('Bringing your games up to date');
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '0');
  db.close();

  await expect(page.getByLabel('Name of player 1')).toHaveValue('Bob');
  await expect(page.getByRole('progressbar')).toBeHidden();
  await app.button('Remove player 3').click();
  await page.getByRole('radio', { name: 'Standard' }).check();
  await expect(page.getByLabel('Connection')).toContainText('Old Oak');
  await app.button('Play on your wired box').click();
  await app.says('Bob to roll');
  box.roll([1, 1]);
  box.flip(2);
  box.roll([1, 1]);
  await app.says('Bob is stuck on 43. Raise the tiles for Cy');
  box.raiseAll();
  box.roll([6, 3]);
  box.flip(9);
  box.roll([1, 1]);
  box.flip(2);
  box.roll([1, 1]);
  await app.says('Cy wins');
  await expect(page.getByRole('row')).toHaveText([/Place/, /1\s*Cy\s*34/, /2\s*Bob\s*43/]);
  expect(await app.call('players.suggest', { prefix: 'Cy' })).toHaveLength(1);
});
