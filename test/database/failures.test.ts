import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { CommitQueue } from '../../electron/database/commit-queue.ts';
import { dataFolder } from '../../electron/database/data-folder.ts';
import { explainFault } from '../../electron/database/faults.ts';
import { loadGame } from '../../electron/database/game-rows.ts';
import { append } from '../../electron/database/journal.ts';
import { openDatabase } from '../../electron/database/open-database.ts';
import { unreadRepair } from '../../electron/database/repair-report.ts';
import { StoreError } from '../../electron/database/store-error.ts';
import { entryFor, headerFor } from '../support/journal-entries.ts';
import { open, recover, scores, statisticsOf, tempDir } from './stores.ts';

const game = headerFor(['Ann', 'Bob']);

async function storeInOtherProcess(dir: string, ...options: string[]) {
  const child = fork(new URL('./other-process.ts', import.meta.url), [dir, ...options], {
    execArgv: [],
    silent: true,
  });
  const exited = once(child, 'exit');
  const kill = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  onTestFinished(kill);
  const answer = async () => (await once(child, 'message'))[0];
  expect(await answer()).toBe('open');
  return {
    child,
    kill,
    append: (entry: object) => (child.send(entry), answer()),
    limitFileSize: (bytes: number | 'unlimited') =>
      execFileSync('prlimit', [`--pid=${child.pid}`, `--fsize=${bytes}:`]),
  };
}

test('one process owns a folder, and once it is killed the next has it, with every commit', async () => {
  const dir = tempDir();
  const other = await storeInOtherProcess(dir);
  const complaints = text(other.child.stderr!);
  expect(await other.append(entryFor(game, scores(7)))).toBe('stored');
  const refusal = await open(dir).catch((error) => error);
  expect(refusal).toBeInstanceOf(StoreError);
  expect(refusal).toMatchObject({ kind: 'locked', backup: null });
  await expect(recover(dir, null)).rejects.toMatchObject({ kind: 'locked' });

  await other.kill();
  expect(await complaints).toBe('');
  const database = await open(dir);
  expect((await database.writer.loadGame(game.id))!.events).toEqual(scores(7));
  await expect(open(dir)).rejects.toMatchObject({ kind: 'locked' });
});

test('a write that the system refuses is reported, and works when tried again', async () => {
  const dir = tempDir();
  const other = await storeInOtherProcess(dir);
  await other.append(entryFor(game, scores(7)));
  const last = entryFor(game, scores(7, 9), 1);

  // The commit is cut off partway through its second page.
  other.limitFileSize(statSync(join(dir, 'shutbox.db-wal')).size + 6000);
  expect(await other.append(last)).toBe('StoreError unwritable');
  expect(await other.append(last)).toBe('StoreError unwritable');
  other.limitFileSize('unlimited');
  expect(await other.append(last)).toBe('stored');

  await other.kill();
  const database = await open(dir);
  expect((await database.writer.loadGame(game.id))!.events).toEqual(scores(7, 9));
  expect(await statisticsOf(database, 'Ann')).toMatchObject({ games: 1, wins: 1 });
});

test('a full disk fails the whole commit, keeps none of it, and a retry works', async () => {
  const db = await openDatabase(dataFolder(tempDir()));
  onTestFinished(() => db.close());
  const queue = new CommitQueue(db);
  const entries = Array.from({ length: 100 }, () => entryFor(headerFor(['Ann']), scores(7)));
  const appendAll = () => entries.map((entry) => queue.add(() => append(db, entry)));

  db.script('PRAGMA max_page_count = 1');
  for (const { reason } of await Promise.allSettled(appendAll())) {
    expect(explainFault(reason, 'here')).toMatchObject({ kind: 'full' });
  }
  expect(loadGame(db, entries[0].game.id)).toBeNull();

  db.script('PRAGMA max_page_count = 100000');
  await Promise.all(appendAll());
  expect(loadGame(db, entries[0].game.id)!.events).toEqual(scores(7));
});

test('the log of a crash is kept, even if its database has been removed', async () => {
  const folder = dataFolder(tempDir());
  const other = await storeInOtherProcess(folder.path);
  await other.append(entryFor(game, scores(7)));
  await other.kill();
  const log = readFileSync(folder.log);

  rmSync(folder.database);
  await expect(open(folder.path)).rejects.toMatchObject({ kind: 'damaged', backup: null });
  expect(readFileSync(folder.log).equals(log)).toBe(true);
});

/** Ten finished games and ten unfinished ones, and then a kill. */
async function crashedFolder() {
  const folder = dataFolder(tempDir());
  const other = await storeInOtherProcess(folder.path);
  const store = async (...turns: number[]) => {
    const games = Array.from({ length: 10 }, () => headerFor(['Ann', 'Bob']));
    for (const one of games) await other.append(entryFor(one, scores(...turns)));
    return games.map(({ id }) => id);
  };
  const finished = await store(7, 9);
  await expect
    .poll(() => finished.every((id) => readFileSync(folder.database).includes(id)))
    .toBe(true);
  const unfinished = await store(7);
  await other.kill();
  return { folder, finished, unfinished };
}

test('a damaged log costs no finished game, is read past the damage, and never goes untold', async () => {
  const { folder: crashed, finished, unfinished } = await crashedFolder();
  const flip = (at: number) => (log: string) => {
    const bytes = readFileSync(log);
    bytes[at] ^= 1;
    writeFileSync(log, bytes);
  };
  const wipePages = (log: string) => {
    const bytes = readFileSync(log);
    for (let at = 32 + 24; at < bytes.length; at += 24 + 4096) bytes.fill(0, at, at + 4096);
    writeFileSync(log, bytes);
  };
  const all = [...finished, ...unfinished];
  const harms = [
    ['none', () => {}, all],
    ['a bit of a page', flip(6000), all],
    ['a bit of its salt', flip(17), all],
    ['a bit, and no index', (log) => (flip(6000)(log), rmSync(log.replace(/wal$/, 'shm'))), all],
    ['its pages wiped', wipePages, finished],
    ['emptied', truncateSync, finished],
    ['removed', rmSync, finished],
  ] as const;
  for (const [name, harm, kept] of harms) {
    const folder = dataFolder(tempDir());
    // On Windows, Node 22's cpSync crashes on a folder whose name is not ASCII.
    await cp(crashed.path, folder.path, { recursive: true });
    harm(folder.log);
    const db = await openDatabase(folder);
    const found = all.filter((id) => loadGame(db, id)?.events.length);
    const notes = unreadRepair(db)?.notes;
    db.close();
    expect(found, name).toEqual(kept);
    expect(notes, name).toEqual(
      name === 'none' ? undefined : [expect.stringContaining('may be missing')],
    );
  }
});

test('a database that was opened while it was read-only saves once it is not', async () => {
  const folder = dataFolder(tempDir());
  const first = await storeInOtherProcess(folder.path);
  await first.append(entryFor(game, scores(7)));
  await first.kill();
  const allow = (mode: string) => execFileSync('chmod', ['-R', mode, folder.path]);
  allow('a+rX,a-w');
  onTestFinished(() => void allow('a+w'));

  const other = await storeInOtherProcess(folder.path, 'unprivileged');
  const last = entryFor(game, scores(7, 9), 1);
  expect(await other.append(last)).toBe('StoreError read-only');
  allow('a+w');
  await expect.poll(() => other.append(last)).toBe('stored');
  await expect(open(folder.path)).rejects.toMatchObject({ kind: 'locked' });
});

test('a folder that cannot be made is reported as unwritable', async () => {
  const file = join(tempDir(), 'file');
  writeFileSync(file, '');
  await expect(open(join(file, 'data'))).rejects.toMatchObject({ kind: 'unwritable' });
});
