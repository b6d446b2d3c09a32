import { setTimeout as sleep } from 'node:timers/promises';
import { median, percentile, report } from '../bench/report.ts';
import { FaultRun } from '../features/boxes/fault-run.ts';
import { expect, test } from '../support/app.ts';

const FAULTS = 500;
const SETTLED_AFTER = 50;

test(`${FAULTS} faults on the cable change no score, and leave nothing behind`, async ({
  launch,
  scratch,
}) => {
  const run = await new FaultRun().start(launch, scratch);
  const marks = [];
  await run
    .suffer(FAULTS, async (done) => {
      if (done % SETTLED_AFTER !== 0) return;
      const { cpuMs } = await run.vitals();
      await sleep(3000);
      const vitals = await run.vitals();
      marks.push({ done, ...vitals, idleCpu: (vitals.cpuMs - cpuMs) / 3000 });
    })
    .finally(() => run.stop());

  report(
    `From the box being back to a flip on screen, over ${run.games} games (goal: 1000 ms)`,
    Object.entries(run.recoveries).map(([fault, times]) => ({
      fault,
      count: times.length,
      'median ms': median(times),
      'worst ms': percentile(times, 1),
    })),
  );
  report(
    'The main process, after a garbage collection',
    marks.map(({ done, rss, heapUsed, handles, idleCpu }) => ({
      faults: done,
      'resident MB': rss / 1e6,
      'heap MB': heapUsed / 1e6,
      handles,
      'idle % of a core': idleCpu * 100,
    })),
  );
  const [first, last] = [marks[0], marks.at(-1)];
  expect(run.sentToOthers).toEqual([]);
  expect(Math.max(...Object.values(run.recoveries).flat())).toBeLessThan(1000);
  expect(Math.max(...marks.map(({ idleCpu }) => idleCpu))).toBeLessThan(0.25);
  // Chromium opens and closes a few files of its own.
  expect(last.handles).toBeLessThanOrEqual(first.handles + 5);
  expect(last.rss).toBeLessThan(first.rss * 1.1);
});
