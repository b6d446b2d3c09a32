// Each way of installing Shutbox, outside the checkout, scores a game from a box on a pty.
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { chromium } from '@playwright/test';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root, sandboxSwitches } from '../../scripts/runtime.mjs';
import { expect, test } from '../support/app.ts';
import { TEST_PATTERN } from '../support/camera-films.ts';
import { addressOf } from '../support/serve.ts';
import { connectClient } from '../support/socket-client.ts';
import { SocketGame } from '../support/socket-games.ts';
import { LOOPBACK } from '../support/tournament-night.ts';
import { EntrantClient } from '../support/tournament-phones.ts';

const env = { ...process.env, ...LOOPBACK, ELECTRON_RUN_AS_NODE: undefined };
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

/** The phones' page and the tournament's three threads are files of their own in the package. */
async function servesPhones(page) {
  await page.getByRole('link', { name: 'Tournaments' }).click();
  await page.getByRole('link', { name: 'New tournament' }).click();
  await page.getByRole('button', { name: 'On to the names' }).click();
  await page.getByRole('button', { name: 'Paste or import' }).click();
  await page.getByLabel('List of names').fill('Hetty\nPercy');
  await page.getByRole('button', { name: 'Add 2 entrants' }).click();
  await page.getByRole('button', { name: 'Phones' }).click();
  await page.getByRole('button', { name: 'Turn phones on' }).click();
  const url = await page.getByText(/^http:\/\/127\./).innerText();

  const html = await (await fetch(url)).text();
  const assets = [...html.matchAll(/(?:src|href)="([^"]+)"/g)].map(([, path]) => path);
  expect(assets).toEqual(expect.arrayContaining([expect.stringMatching(/\.js$/)]));
  for (const path of assets) expect((await fetch(new URL(path, url))).status, path).toBe(200);

  const phone = await EntrantClient.join(url);
  const { found } = await phone.call('entrant.find', { text: '' });
  expect(found.map(({ name }) => name)).toEqual(['Hetty', 'Percy']);
  await phone.client.close();
}

/** Corners are proposed only once the worker, its WebAssembly and the networks have loaded. */
async function opensACamera(page) {
  await page.evaluate(() => (location.hash = '/boxes/camera-set-up'));
  await page.getByRole('button', { name: 'Next' }).click();
  await expect(page.getByRole('button', { name: 'First corner' })).toBeVisible();
}

async function scoresAGame(program: string, box, dataDir: string, andThen?) {
  const args = [
    '--port',
    box.path,
    '--players',
    'Ann',
    '--data-dir',
    dataDir,
    '--remote-debugging-port=0',
    TEST_PATTERN,
  ];
  const app = spawn(program, [...args, ...sandboxSwitches], { env });
  const exited = once(app, 'exit');
  let log = '';
  app.stderr.on('data', (text) => (log += text));
  try {
    await expect.poll(() => log, { timeout: 120_000 }).toMatch(/ws:\S+\n/);
    const browser = await chromium.connectOverCDP(/ws:\S+/.exec(log)[0]);
    const [context] = browser.contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    const sentence = page.getByRole('heading', { level: 1 });

    await expect(sentence).toHaveText('Ann to roll');
    box.roll([1, 1]);
    box.flip(3);
    await expect(sentence).toHaveText('Raise the 3: 3 is more than 2');
    box.flipAll(3, 2);
    box.roll([1, 1]);
    await expect(sentence).toHaveText('Ann scores 43');

    // The review runs in worker threads, which must be found wherever the app lies.
    await page.getByRole('link', { name: 'Review' }).click();
    await expect(page.getByText(/luck/i).first()).toBeVisible();
    await andThen?.(page);
    await opensACamera(page);
    await browser.close();
  } finally {
    app.kill();
    await exited;
  }
}

async function hostsAGame(program: string, dataDir: string) {
  const args = ['serve', '--listen', '127.0.0.1:0', '--data-dir', dataDir, ...sandboxSwitches];
  const child = spawn(program, args, { env: { ...env, DISPLAY: undefined } });
  const exited = once(child, 'exit').then(([code]) => code);
  try {
    const url = await addressOf({ child, exited, err: [] });
    expect(await (await fetch(url)).text()).toContain('<title>Shutbox</title>');
    const game = await SocketGame.start((token) => connectClient(url, token), ['Ann', 'Bob']);
    while (game.view.stage === 'playing') await game.play();
    expect(game.view.result).not.toBeNull();
  } finally {
    child.kill();
  }
  expect(await exited).toBe(0);
}

test('the archive of the packaged app', async ({ scratch, plugIn }) => {
  const archive = readdirSync(join(root, 'release')).find((name) => name.endsWith('.tar.gz'));
  run(scratch.path, 'tar', '-xzf', join(root, 'release', archive));
  const program = scratch.file('shutbox/shutbox');

  const fuses = await getCurrentFuseWire(program);
  const isOn = (fuse) => String.fromCharCode(fuses[FuseV1Options[fuse]]) === '1';
  const watched = [
    'RunAsNode',
    'EnableNodeOptionsEnvironmentVariable',
    'EnableNodeCliInspectArguments',
    'GrantFileProtocolExtraPrivileges',
    'OnlyLoadAppFromAsar',
  ];
  expect(watched.filter(isOn)).toEqual(['OnlyLoadAppFromAsar']);

  await hostsAGame(program, scratch.file('served'));
  await scoresAGame(program, await plugIn(), scratch.file('data'), servesPhones);
});

const SOURCES = {
  'the packed tarball': (folder) =>
    join(folder, run(root, 'npm', 'pack', '--silent', '--pack-destination', folder).trim()),
  'a git URL': () => `git+${pathToFileURL(root).href.replace(/\/$/, '')}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`npm install of ${name}`, async ({ scratch, plugIn }) => {
    const project = scratch.file('project');
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{}');
    run(
      project,
      'npm',
      'install',
      '--prefer-offline',
      '--no-audit',
      '--no-fund',
      source(scratch.path),
    );
    const program = join(project, 'node_modules', '.bin', 'shutbox');

    const lines = run(
      project,
      program,
      'score',
      '--simulate',
      '--json',
      '--data-dir',
      scratch.file('data'),
    );
    expect(JSON.parse(lines.trim().split('\n').at(-1)).event).toBe('result');
    await scoresAGame(program, await plugIn(), scratch.file('data'));
  });
}
