// Start-up, memory and idle load, with no debugger attached while they are measured. Linux only.
import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { root, sandboxSwitches } from '../../scripts/runtime.mjs';
import { test } from '../support/app.ts';
import { storeManyGames } from '../support/many-games.ts';
import { cpuSeconds, memoryMb } from './processes.ts';
import { median, report } from './report.ts';
import { BARE_RELAY } from './stopwatch.ts';

const RUNS = Number(process.env.SAMPLES ?? 15);

async function open(args: string[], whileOpen?: (pid: number) => Promise<object>) {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const started = performance.timeOrigin + performance.now();
  const child = spawn(
    process.execPath,
    [...args, ...sandboxSwitches, '--remote-debugging-port=0'],
    { env },
  );
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  await sleep(2500);
  const measured = await whileOpen?.(child.pid);

  const browser = await chromium.connectOverCDP(/ws:\S+/.exec(log)[0]);
  // The app draws nothing until it has its state, so its first text is a screen ready for use.
  const painted = await browser
    .contexts()[0]
    .pages()[0]
    .evaluate(
      () =>
        performance.timeOrigin +
        performance.getEntriesByName('first-contentful-paint')[0].startTime,
    );
  await browser.close();
  child.kill();
  await once(child, 'exit');
  return { ms: painted - started, ...measured };
}

test('start-up', async ({ scratch }) => {
  await storeManyGames(scratch.file('full'), {
    games: 100_000,
    players: 200,
    regulars: 0.5,
    until: Date.now(),
  });
  const cases = {
    'bare window': [BARE_RELAY, `--user-data-dir=${scratch.file('bare')}`],
    'empty database': [root, '--data-dir', scratch.file('empty')],
    '100,000 games': [root, '--data-dir', scratch.file('full')],
  };
  const times = Object.values(cases).map(() => []);
  for (let run = 0; run <= RUNS; run++) {
    for (const [index, args] of Object.values(cases).entries())
      times[index].push((await open(args)).ms);
  }
  // The first run of each makes its profile.
  const medians = times.map((list) => median(list.slice(1)));
  report(
    'From the spawn to the first painted screen (goals: 1.5x bare; 100,000 games 1.1x empty)',
    Object.keys(cases).map((name, index) => ({
      name,
      'median ms': medians[index],
      'x bare': medians[index] / medians[0],
      'x empty': medians[index] / medians[1],
    })),
  );
});

test('memory and idle load, in a game with a box connected', async ({ scratch, plugIn }) => {
  const box = await plugIn();
  // Long enough for V8's one tidying of the heap, half a minute in, not to pass for a steady load.
  const IDLE_SECONDS = 120;
  async function idle(pid) {
    await sleep(15_000);
    const before = cpuSeconds(pid);
    await sleep(IDLE_SECONDS * 1000);
    return { ...memoryMb(pid), '% of a core': ((cpuSeconds(pid) - before) / IDLE_SECONDS) * 100 };
  }
  const bare = await open([BARE_RELAY, `--user-data-dir=${scratch.file('bare')}`], idle);
  const relay = await open(
    [BARE_RELAY, `--user-data-dir=${scratch.file('bare')}`, `--port=${box.path}`],
    idle,
  );
  const ours = await open(
    [root, '--data-dir', scratch.file('data'), '--port', box.path, '--players', 'Ann,Bob'],
    (pid) => {
      box.roll([3, 5]);
      return idle(pid);
    },
  );
  report('All processes together (goals: memory 1.3x bare; under 1% of a core)', [
    { name: 'bare window', ...bare },
    { name: 'bare window, reading the box', ...relay },
    {
      name: 'Shutbox',
      ...ours,
      'x resident': ours['resident MB'] / bare['resident MB'],
      'x proportional': ours['proportional MB'] / bare['proportional MB'],
    },
  ]);
});
