import { expect, test } from '@playwright/test';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { Worker } from 'node:worker_threads';
import { PRESETS } from '../../electron/core/game/rules.ts';
import { openStore, type Store } from '../../electron/database/store.ts';
import { FRIDAY_NIGHT, headerFor } from '../support/journal-entries.ts';
import { storeManyGames } from '../support/many-games.ts';
import { median, percentile, report, timeEach } from './report.ts';

const GAMES = 100_000;
const DAY = 86_400_000;
const now = FRIDAY_NIGHT + 3 * 3_600_000;
const CROWDS = {
  'two regulars': { games: GAMES, players: 40, regulars: 0.98, until: now },
  '5,000 players': { games: GAMES, players: 5000, regulars: 0, until: now },
};

let scratch: string;
test.beforeEach(() => void (scratch = mkdtempSync(join(tmpdir(), 'shutbox-bench-'))));
test.afterEach(() => rmSync(scratch, { recursive: true }));

async function queriesOn(store: Store) {
  const [{ id: group }] = await store.ruleGroups();
  const [{ id: player }] = await store.suggestPlayers('Ann');
  const longAgo = { since: now - 1000 * DAY, until: now - 990 * DAY };
  const nothing = { rules: PRESETS.standard, source: 'plain' } as const;
  return {
    history: () => store.history({}),
    'history, years back': () => store.history({ after: { startedAt: longAgo.until, row: 0 } }),
    'history, no match': () => store.history(nothing),
    'search "ann"': () => store.history({ search: 'ann' }),
    'search "b"': () => store.history({ search: 'b' }),
    'search with dates': () => store.history({ search: 'bob', ...longAgo }),
    'search, no match': () => store.history({ search: 'a', ...nothing }),
    autocomplete: () => store.suggestPlayers(''),
    'list of players': () => store.listPlayers({}),
    'leaderboard, tonight': () => store.leaderboard({ group, period: 'tonight', now }),
    'leaderboard, month': () => store.leaderboard({ group, period: 'month', now: now - 10 * DAY }),
    'leaderboard, all time': () => store.leaderboard({ group, period: 'all-time', now }),
    'all rules, tonight': () =>
      store.leaderboard({ group, allRules: true, period: 'tonight', now }),
    'all rules, all time': () =>
      store.leaderboard({ group, allRules: true, period: 'all-time', now }),
    "player's page": () =>
      Promise.all([
        store.ruleGroups(player),
        store.playerStatistics(player, group),
        store.history({ player }),
      ]),
  };
}

/** What the app asks for before it shows its first screen. */
async function timeOpening(dataDir: string) {
  const start = performance.now();
  const store = await openStore(dataDir);
  await store.unfinishedGames();
  const taken = performance.now() - start;
  await store.close();
  return taken;
}

function roller(store: Store) {
  const game = headerFor(['Ann', 'Bob']);
  const events = [{ type: 'roll', dice: [3, 5] }] as const;
  let from = 0;
  return () => store.append({ game, from: from++, at: now, events, result: null });
}

for (const [name, crowd] of Object.entries(CROWDS)) {
  test(`100,000 games: ${name}`, async () => {
    const [full, empty] = [join(scratch, 'full'), join(scratch, 'empty')];
    const [filling] = await timeEach(1, () => storeManyGames(full, crowd));
    const bytes = statSync(join(full, 'shutbox.db')).size;

    await timeOpening(empty);
    const opening = { full: [], empty: [] };
    for (let run = 0; run < 15; run++) {
      opening.full.push(await timeOpening(full));
      opening.empty.push(await timeOpening(empty));
    }
    report(`Opening, ${name}`, [
      {
        'empty ms': median(opening.empty),
        '100,000 games ms': median(opening.full),
        ratio: median(opening.full) / median(opening.empty),
        'bytes a game': Math.round(bytes / GAMES),
        'made in s': filling / 1000,
      },
    ]);

    const store = await openStore(full);
    const [starting] = await timeEach(1, () => store.ruleGroups());
    expect((await store.ruleGroups()).reduce((sum, { games }) => sum + games, 0)).toBe(GAMES);
    const rows = [];
    for (const [query, ask] of Object.entries(await queriesOn(store))) {
      const times = await timeEach(15, ask);
      rows.push({ query, 'first ms': times[0], 'median ms': median(times) });
    }
    report(
      `Queries, ${name} (goal 50 ms; the reader starts once, in ${Math.round(starting)} ms)`,
      rows,
    );

    const roll = roller(store);
    const jobs = [];
    for (const job of ['backUp', 'exportCsv', 'exportJson'] as const) {
      const times = [];
      let done = false;
      const running = timeEach(1, () => store[job](join(scratch, job))).finally(
        () => (done = true),
      );
      while (!done) {
        times.push(...(await timeEach(1, roll)));
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
      jobs.push({
        job,
        seconds: (await running)[0] / 1000,
        'roll median ms': median(times),
        'roll p99 ms': percentile(times, 0.99),
      });
    }
    report(`Rolls during long jobs, ${name}`, jobs);
    await store.close();
  });
}

test('a durable roll, beside a bare insert', async () => {
  const setUp = 'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE rolls (line)';
  const insertSql = "INSERT INTO rolls VALUES ('roll 3 5')";
  const db = new DatabaseSync(join(scratch, 'bare.db'));
  db.exec(setUp);
  const insert = db.prepare(insertSql);
  const worker = new Worker(
    `const { parentPort, workerData: [path, setUp, sql] } = require('node:worker_threads');
     const db = new (require('node:sqlite').DatabaseSync)(path);
     db.exec(setUp);
     const insert = db.prepare(sql);
     parentPort.on('message', () => parentPort.postMessage(insert.run().changes));`,
    { eval: true, workerData: [join(scratch, 'worker.db'), setUp, insertSql] },
  );
  const store = await openStore(join(scratch, 'store'));
  const tables = Array.from({ length: 32 }, () => roller(store));
  const ways = {
    'bare insert': () => insert.run(),
    'bare insert in a worker': () =>
      new Promise((resolve) => worker.once('message', resolve).postMessage(null)),
    append: roller(store),
    '32 appends at once': () => Promise.all(tables.map((roll) => roll())),
  };

  const times = Object.fromEntries(Object.keys(ways).map((way) => [way, []]));
  for (let round = 0; round < 20; round++) {
    for (const [way, work] of Object.entries(ways)) times[way].push(...(await timeEach(100, work)));
  }
  report(
    'One durable roll',
    Object.entries(times).map(([way, samples]) => ({
      way,
      'median ms': median(samples),
      'p99 ms': percentile(samples, 0.99),
      ratio: median(samples) / median(times['bare insert']),
    })),
  );
  db.close();
  await Promise.all([worker.terminate(), store.close()]);
});
