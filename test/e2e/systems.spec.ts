// What differs from one computer to the next: its region, its folders and its way of shutting down.
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '../support/app.ts';
import { shutboxToEnd } from '../support/cli.ts';

test('dates and CSV follow the region of a system whose language is English', async ({
  launch,
  scratch,
}) => {
  await shutboxToEnd(['score', '--simulate', '--data-dir', scratch.file('data')]);
  const app = await launch(['--lang=en-US'], { LC_ALL: 'de_DE.UTF-8', LANGUAGE: 'en_US' });
  expect(await app.page.evaluate(() => Intl.DateTimeFormat().resolvedOptions().locale)).toBe(
    'en-US',
  );
  await app.page.evaluate(() => (location.hash = '/records/games'));
  await expect(app.page.locator('main')).toContainText(/\d\d\.\d\d\.\d{4}/);
  await app.page.reload();
  await expect(app.page.locator('main')).toContainText(/\d\d\.\d\d\.\d{4}/);

  await app.electron.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
  }, scratch.file('games.csv'));
  const saved = await app.call('records.save', { format: 'csv' });
  expect(readFileSync(saved, 'utf8')).toContain('game;started;');
});

test('file dialogs open in the last folder, or Documents, or at home if both are gone', async ({
  launch,
  scratch,
}) => {
  const [documents, stick] = [scratch.file('documents'), scratch.file('stick')];
  for (const folder of [documents, stick]) mkdirSync(folder);
  const app = await launch();
  await app.electron.evaluate(
    ({ app, dialog }, [folder, filePath]) => {
      app.setPath('documents', folder);
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      dialog.showOpenDialog = async (...args) => {
        globalThis.openedIn = args.at(-1).defaultPath;
        return { canceled: true, filePaths: [] };
      };
    },
    [documents, join(stick, 'copy.db')],
  );
  const opensIn = async () => {
    await app.call('records.chooseBackup');
    return app.electron.evaluate(() => globalThis.openedIn);
  };

  expect(await opensIn()).toBe(documents);
  await app.call('records.save', { format: 'backup' });
  expect(await opensIn()).toBe(stick);
  rmSync(stick, { recursive: true });
  expect(await opensIn()).toBe(documents);

  await app.electron.evaluate(({ app }) => {
    app.getPath = () => {
      throw new Error("Failed to get 'documents' path");
    };
  });
  expect(await opensIn()).toBe(homedir());
  mkdirSync(stick);
  await app.call('records.save', { format: 'backup' });
  expect(readdirSync(stick)).toEqual(['copy.db']);
});

test('when Windows shuts down, the app closes in order, with its backup', async ({
  launch,
  scratch,
}) => {
  const app = await launch(['--players', 'Ann']);
  await app.says('Ann to roll');
  const exited = once(app.electron.process(), 'exit');
  await app.electron.evaluate(({ BrowserWindow }) => {
    BrowserWindow.getAllWindows()[0].emit('query-session-end', { preventDefault() {} });
  });
  expect(await exited).toEqual([0, null]);
  expect(readdirSync(scratch.file('data/backups'))).toHaveLength(1);
});
