import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  cpSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { buffer, text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { STANDARD } from '../../electron/core/game/rules.ts';
import { PUB_FILE } from '../database/format-1.ts';
import { open as openDatabase } from '../database/stores.ts';
import { LAUNCHER, shutboxToEnd } from '../support/cli.ts';
import { storeManyGames } from '../support/many-games.ts';
import { scribbleOver } from '../support/damage.ts';
import { openApp, TestApp } from '../support/open-app.ts';

const FORMATS = ['json', 'csv'];

function startExport(dataDir, format, stdout = 'pipe') {
  const args = [LAUNCHER, 'export', '--format', format, '--data-dir', dataDir];
  const child = spawn(process.execPath, args, { stdio: ['ignore', stdout, 'pipe'] });
  const ended = Promise.all([once(child, 'exit'), text(child.stderr)]);
  return { stdout: child.stdout, ended: ended.then(([[code], err]) => ({ code, err })) };
}

/** One character for each byte, so that a byte order mark is compared too. */
const comparable = (bytes) => bytes.toString('latin1').replace(/"exportedAt":\d+/, '');

async function printed({ stdout, ended }) {
  return { out: comparable(await buffer(stdout)), ...(await ended) };
}

async function savedByWindow(app, format) {
  app.chosenFile = app.scratch.file(`saved.${format}`);
  return comparable(readFileSync(await app.call('records.save', { format })));
}

async function playGame({ call, app }, ...names) {
  const seats = names.map((name) => ({ name }));
  await call('table.start', { table: 'home', box: { kind: 'plain' }, rules: STANDARD, seats });
  for (const score of [12, 30]) {
    await call('table.command', {
      table: 'home',
      command: { type: 'play', play: { type: 'score', score } },
    });
  }
  await app.tables.flush();
}

async function manyGames(games) {
  const app = new TestApp();
  await storeManyGames(app.dataDir, { games, players: 40, regulars: 0.1, until: Date.now() });
  return app;
}

test.each(FORMATS)(
  '%s is what the window saves, while the app is open and after',
  async (format) => {
    const app = await openApp();
    await playGame(app, 'Zoë', '=Bob, "B"');
    const out = await savedByWindow(app, format);
    expect(Buffer.from(out, 'latin1').toString()).toContain('Zoë');
    expect(await printed(startExport(app.dataDir, format))).toEqual({ code: 0, err: '', out });
    await app.close();
    expect(await printed(startExport(app.dataDir, format))).toEqual({ code: 0, err: '', out });
  },
);

test.each(FORMATS)(
  '%s of a format-1 folder upgrades it, with progress on stderr',
  async (format) => {
    const app = new TestApp();
    cpSync(PUB_FILE, join(app.dataDir, 'shutbox.db'));
    const { code, out, err } = await printed(startExport(app.dataDir, format));
    expect(err).toMatch(/^(shutbox: Bringing the saved games up to date: \d+%\n)+$/);
    expect(code).toBe(0);
    expect(await printed(startExport(app.dataDir, format))).toEqual({ code: 0, err: '', out });
    // Not through the app, which would carry on with the tournament and add to its game.
    const path = app.scratch.file(`saved.${format}`);
    await (await openDatabase(app.dataDir)).save(format, path);
    expect(out).toBe(comparable(readFileSync(path)));
  },
);

test("the window's CSV is in the system's style, and the printed one is not", async () => {
  const app = await openApp();
  app.csvStyle = { separator: ';', decimalMark: ',' };
  await playGame(app, 'Ann', 'Bob');
  const saved = await savedByWindow(app, 'csv');
  const { out } = await printed(startExport(app.dataDir, 'csv'));
  expect(out).toContain('game,started,');
  expect(saved).toBe(out.replaceAll(',', ';'));
});

test('a slow reader gets all of one moment, and holds up no play', async () => {
  const app = await (await manyGames(3000)).open();
  const out = await savedByWindow(app, 'json');
  expect(out.length).toBeGreaterThan(3e6);
  const run = startExport(app.dataDir, 'json');
  await once(run.stdout, 'readable');
  await playGame(app, 'Late', 'Later');
  expect(await Promise.race([run.ended, sleep(500, 'waiting')])).toBe('waiting');
  const slowly = await printed(run);
  expect({ ...slowly, out: slowly.out === out }).toEqual({ code: 0, err: '', out: true });
});

test('a reader that stops early is no failure', async () => {
  const { dataDir } = await manyGames(3000);
  const run = startExport(dataDir, 'json');
  await once(run.stdout, 'readable');
  run.stdout.destroy();
  expect(await run.ended).toEqual({ code: 0, err: '' });
});

test('output that cannot be written is a failure', async () => {
  const app = await openApp();
  writeFileSync(app.scratch.file('read-only'), '');
  const file = openSync(app.scratch.file('read-only'), 'r');
  const run = startExport(app.dataDir, 'csv', file);
  closeSync(file);
  expect(await run.ended).toEqual({
    code: 1,
    err: expect.stringMatching(/^shutbox: The output could not be written[^\n]*\n$/),
  });
});

const failure = (code, message) => ({ code, out: [], err: [expect.stringMatching(message)] });
const exportFrom = (dataDir, ...args) => shutboxToEnd(['export', '--data-dir', dataDir, ...args]);

test('a missing folder is a wrong call, and is not created', async () => {
  const { dataDir } = new TestApp();
  expect(await exportFrom(dataDir, '--format', 'json')).toMatchObject(failure(2, /no saved games/));
  expect(existsSync(dataDir)).toBe(false);
});

test('a wrong format, or none, is a wrong call', async () => {
  const { dataDir } = await openApp();
  expect(await exportFrom(dataDir, '--format', 'xml')).toMatchObject(failure(2, /json, csv/));
  expect(await exportFrom(dataDir)).toMatchObject(failure(2, /--format/));
});

test.each([
  ['empty', ''],
  ['no database', 'x'.repeat(8192)],
])('a file that is %s fails in one line, and is left as it is', async (_, content) => {
  const { dataDir } = new TestApp();
  mkdirSync(dataDir);
  writeFileSync(join(dataDir, 'shutbox.db'), content);
  expect(await exportFrom(dataDir, '--format', 'csv')).toMatchObject(failure(1, /cannot be used/));
  expect(readFileSync(join(dataDir, 'shutbox.db'), 'utf8')).toBe(content);
});

test('a damaged file gives all the rest, names what it lacks, and is left as it is', async () => {
  const { dataDir } = await manyGames(300);
  const exported = async () => {
    const { code, out, err } = await exportFrom(dataDir, '--format', 'json');
    return { code, err, games: JSON.parse(out.join('')).games };
  };
  const [lost, ...rest] = (await exported()).games;
  const path = join(dataDir, 'shutbox.db');
  const bytes = scribbleOver(path, lost.id);
  expect(await exported()).toEqual({
    code: 0,
    games: rest,
    err: [expect.stringContaining('is damaged'), expect.stringMatching(/The game of .* is lost/)],
  });
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

test('a file of a newer Shutbox fails in one line', async () => {
  const app = await openApp();
  await app.close();
  const db = new DatabaseSync(join(app.dataDir, 'shutbox.db'));
  db.exec('PRAGMA user_version = 99');
  db.close();
  expect(await exportFrom(app.dataDir, '--format', 'csv')).toMatchObject(
    failure(1, /newer Shutbox/),
  );
});
