import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '../support/app.ts';
import { shutboxToEnd } from '../support/cli.ts';
import { spoilFinishedGames } from '../support/damage.ts';

test('the page is sandboxed, the screen stays awake, and a second launch defers to the first', async ({
  launch,
  scratch,
}) => {
  const app = await launch(['--players', 'Ann']);
  await app.says('Ann to roll');
  const { page, electron } = app;

  const preferences = await electron.evaluate(({ webContents }) =>
    webContents.getAllWebContents()[0].getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
  expect(
    await page.evaluate(() => [typeof require, typeof process, Object.keys(window.shutbox)]),
  ).toEqual(['undefined', 'undefined', ['call', 'connect']]);

  const blocked = await page.evaluate(() => {
    const violation = new Promise((resolve) =>
      addEventListener('securitypolicyviolation', (e) => resolve(e.violatedDirective)),
    );
    document.body.append(
      Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }),
    );
    return violation;
  });
  expect(blocked).toBe('script-src-elem');
  expect(app.errors.splice(0)).toEqual([expect.stringContaining('Content Security Policy')]);
  expect(await page.evaluate(() => window.open('shutbox://app/index.html'))).toBeNull();
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');

  const served = (path) =>
    electron.evaluate(
      ({ net }, url) =>
        net.fetch(url).then(
          ({ ok }) => ok,
          () => false,
        ),
      `shutbox://app/${path}`,
    );
  expect(await served('index.html')).toBe(true);
  for (const path of [
    'LICENSES.md',
    'missing.js',
    '..%2Fmain%2Fcli.js',
    'assets/../../main/cli.js',
  ])
    expect(await served(path)).toBe(false);

  const awake = () => electron.evaluate(({ powerSaveBlocker }) => powerSaveBlocker.isStarted(0));
  await expect.poll(awake).toBe(true);
  await app.call('table.command', {
    table: 'home',
    command: { type: 'play', play: { type: 'forfeit' } },
  });
  await expect.poll(awake).toBe(false);

  await electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide());
  expect((await shutboxToEnd(['--data-dir', scratch.file('data')])).code).toBe(0);
  await expect
    .poll(() =>
      electron.evaluate(({ BrowserWindow }) =>
        BrowserWindow.getAllWindows().map((w) => w.isVisible()),
      ),
    )
    .toEqual([true]);

  const wrong = await shutboxToEnd(['--data-dir', scratch.file('other'), '--players', 'Ann,Ann']);
  expect(wrong.code).toBe(2);
  expect((await shutboxToEnd(['--data-dir', scratch.file('other'), 'score'])).code).toBe(2);
  expect(wrong.err).toContain(
    'shutbox: Two players are called Ann. Add an initial to one of them.',
  );
});

test('a database that is past repair is left alone, and the latest backup is offered', async ({
  launch,
  scratch,
}) => {
  await shutboxToEnd([
    'score',
    '--simulate',
    '--players',
    'Zoë',
    '--data-dir',
    scratch.file('data'),
  ]);
  const database = scratch.file('data/shutbox.db');
  const damaged = readFileSync(database).fill(0xff, 4096);
  writeFileSync(database, damaged);

  const app = await launch();
  await app.says('Your saved games cannot be opened');
  await app.passesAxe();
  expect(readFileSync(database).equals(damaged)).toBe(true);
  await test.step('the TV shows neither the choices nor the folder', async () => {
    await app.page.evaluate(() => (location.hash = '/tv/any'));
    await app.says('Back in a moment');
    await expect(app.page.getByRole('button')).toHaveCount(0);
    await expect(app.page.getByText(database)).toHaveCount(0);
    await app.page.evaluate(() => (location.hash = '/'));
  });
  await app.button(/Restore the backup of/).click();
  await expect(app.button('Play on screen')).toBeVisible();
  expect(await app.call('players.suggest', { prefix: 'zoe' })).toMatchObject([
    { name: 'Zoë', games: 1 },
  ]);
});

test('damage that is met during play is repaired and named, and the game goes on', async ({
  launch,
  scratch,
}) => {
  const dataDir = scratch.file('data');
  await shutboxToEnd(['score', '--simulate', '--players', 'Zoë', '--data-dir', dataDir]);
  const app = await launch(['--players', 'Ann,Bob']);
  await app.says('Ann to roll');
  await app.call('table.command', {
    table: 'home',
    command: { type: 'play', play: { type: 'forfeit' } },
  });
  await app.says('Bob to roll');

  spoilFinishedGames(dataDir);
  const { games } = await app.call('records.history', { search: 'zoe' });
  await expect(app.call('table.resume', { table: 'home', game: games[0].id })).rejects.toThrow(
    'damaged',
  );
  await app.button('Details').click();
  await expect(app.page.getByText(/with Zoë .* was taken from the backup/)).toBeVisible();
  await app.passesAxe();
  await app.button('Close').click();
  await app.button('Dismiss').click();
  await expect(app.page.getByText('have been repaired')).toHaveCount(0);
  await app.says('Bob to roll');
  expect((await app.call('records.history', {})).games).toHaveLength(2);
});

test('a backup that fails on the way out is in the log', async ({ launch, scratch }) => {
  const app = await launch(['--players', 'Ann,Bob']);
  await app.says('Ann to roll');
  writeFileSync(scratch.file('data/backups'), 'A file where the folder should be');
  await app.call('table.command', {
    table: 'home',
    command: { type: 'play', play: { type: 'forfeit' } },
  });
  await app.electron.close();
  expect(readFileSync(scratch.file('data/shutbox.log'), 'utf8')).toMatch(/backup/i);
});
