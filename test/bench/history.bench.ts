import { expect, test } from '@playwright/test';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { Worker } from 'node:worker_threads';
import { openPool } from '../../electron/app/pool.ts';
import { Database } from '../../electron/database/database.ts';
import { aboutGame, entryFor, FRIDAY_NIGHT, headerFor } from '../support/journal-entries.ts';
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
const pools = [];
test.afterEach(async () => {
  await Promise.all(pools.splice(0).map((pool) => pool.close()));
  rmSync(scratch, { recursive: true });
});

function open(dataDir: string) {
  pools.push(openPool(dataDir));
  return Database.open(dataDir, pools.at(-1));
}

async function queriesOn(database: Database) {
  const [{ id: group }] = await database.reader.ruleGroups();
  const [{ id: player }] = await database.reader.suggestPlayers('Ann');
  const longAgo = { since: now - 1000 * DAY, until: now - 990 * DAY };
  const nothing = { groups: [group], source: 'plain' } as const;
  return {
    history: () => database.reader.history({}),
    'history, years back': () =>
      database.reader.history({ after: { startedAt: longAgo.until, row: 0 } }),
    'history, no match': () => database.reader.history(nothing),
    'search "ann"': () => database.reader.history({ search: 'ann' }),
    'search "b"': () => database.reader.history({ search: 'b' }),
    'search with dates': () => database.reader.history({ search: 'bob', ...longAgo }),
    'search, no match': () => database.reader.history({ search: 'a', ...nothing }),
    autocomplete: () => database.reader.suggestPlayers(''),
    'list of players': () => database.reader.listPlayers({}),
    'leaderboard, tonight': () => database.reader.leaderboard({ group, period: 'tonight', now }),
    'leaderboard, month': () =>
      database.reader.leaderboard({ group, period: 'month', now: now - 10 * DAY }),
    'leaderboard, all time': () => database.reader.leaderboard({ group, period: 'all-time', now }),
    'all rules, tonight': () =>
      database.reader.leaderboard({ group, allRules: true, period: 'tonight', now }),
    'all rules, all time': () =>
      database.reader.leaderboard({ group, allRules: true, period: 'all-time', now }),
    "player's page": () =>
      Promise.all([
        database.reader.ruleGroups(player),
        database.reader.playerStatistics(player, group),
        database.reader.history({ player }),
      ]),
  };
}

/** What the app asks for before it shows its first screen. */
async function timeOpening(dataDir: string) {
  const start = performance.now();
  const database = await open(dataDir);
  await database.writer.unfinishedGames();
  const taken = performance.now() - start;
  await database.close();
  return taken;
}

function roller(database: Database) {
  const game = aboutGame(headerFor(['Ann', 'Bob']));
  const events = [{ type: 'roll', dice: [3, 5] }] as const;
  let from = 0;
  return () => database.writer.append({ ...game, from: from++, at: now, events, result: null });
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

    const database = await open(full);
    const [starting] = await timeEach(1, () => database.reader.ruleGroups());
    expect((await database.reader.ruleGroups()).reduce((sum, { games }) => sum + games, 0)).toBe(
      GAMES,
    );
    const rows = [];
    for (const [query, ask] of Object.entries(await queriesOn(database))) {
      const times = await timeEach(15, ask);
      rows.push({ query, 'first ms': times[0], 'median ms': median(times) });
    }
    report(
      `Queries, ${name} (goal 50 ms; the reader starts once, in ${Math.round(starting)} ms)`,
      rows,
    );

    const roll = roller(database);
    const jobs = [];
    for (const job of ['backup', 'csv', 'json'] as const) {
      const times = [];
      let done = false;
      const running = timeEach(1, () => database.save(job, join(scratch, job))).finally(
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
    await database.close();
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
  const database = await open(join(scratch, 'store'));
  const tables = Array.from({ length: 32 }, () => roller(database));
  const scores = [4, 9].map((score) => ({ type: 'score', score }) as const);
  const ways = {
    'bare insert': () => insert.run(),
    'bare insert in a worker': () =>
      new Promise((resolve) => worker.once('message', resolve).postMessage(null)),
    append: roller(database),
    'a whole game': () => database.writer.append(entryFor(headerFor(['Ann', 'Bob']), scores)),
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
  await Promise.all([worker.terminate(), database.close()]);
});
