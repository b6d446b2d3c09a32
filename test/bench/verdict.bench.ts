import { setTimeout as sleep } from 'node:timers/promises';
import { test } from '../support/app.ts';
import { median, percentile, report } from './report.ts';
import { bareRelay, stopwatch } from './stopwatch.ts';

const SAMPLES = Number(process.env.SAMPLES ?? 200);
const WARM_UP = 12;
/** A brisk human pace, which also lets a tile finish falling before the other side's turn. */
const GAP_MS = 220;

/** Takes turns, so that whatever else the machine is doing falls on both alike. */
async function sideBySide(ours, bare, step) {
  await sleep(1500);
  for (let sample = 0; sample < WARM_UP + SAMPLES; sample++) {
    await step(sample);
    await sleep(GAP_MS);
    bare.relay();
    await sleep(60);
  }
  const [app, relay] = [(await ours.read()).slice(WARM_UP), (await bare.read()).slice(WARM_UP)];
  await bare.close();
  return {
    'median ms': median(app),
    'relay median': median(relay),
    ratio: median(app) / median(relay),
    'p99 ms': percentile(app, 0.99),
    'relay p99': percentile(relay, 0.99),
  };
}

for (const players of [2, 64]) {
  test(`a flip, with ${players} players`, async ({ launch, plugIn, scratch }) => {
    const box = await plugIn();
    const names = Array.from({ length: players }, (_, index) => `Player ${index + 1}`);
    const app = await launch(['--port', box.path, '--players', names.join()]);
    await app.says('Player 1 to roll');
    box.roll([3, 5]);
    await app.says('Make 8');

    // Part of a move, an illegal flip, its cure, a whole move, and back again.
    const flips = [5, 4, 4, 3, 3, 5];
    const watch = await stopwatch(app.page, 'h1');
    const figures = await sideBySide(watch, await bareRelay(scratch.file('relay')), (sample) =>
      watch.time(() => box.flip(flips[sample % flips.length])),
    );
    report('From the pty to the verdict in the page (goal: ratio 2, p99 within 5 ms)', [
      { players, ...figures },
    ]);
  });
}

test('a roll, with its durable write', async ({ launch, plugIn, scratch }) => {
  const box = await plugIn();
  const app = await launch(['--port', box.path, '--players', 'Ann,Bob']);
  await app.says('Ann to roll');
  const watch = await stopwatch(app.page, 'h1');
  const figures = await sideBySide(
    watch,
    await bareRelay(scratch.file('relay'), '--durable'),
    async (sample) => {
      box.press();
      await sleep(GAP_MS);
      box.land([1 + (sample % 6), 5]);
      watch.time(() => box.settle());
    },
  );
  report(
    'From the pty to the roll in the page, beside a relay with one durable insert (goal: ratio 2)',
    [figures],
  );
});

test('a flip while a slow disk is writing the roll', async ({ launch, plugIn, scratch }) => {
  const box = await plugIn();
  const app = await launch(['--port', box.path, '--players', 'Ann,Bob'], {
    SHUTBOX_COMMIT_DELAY_MS: '20',
  });
  await app.says('Ann to roll');
  const watch = await stopwatch(app.page, '[aria-label="Tiles"]');
  const figures = await sideBySide(watch, await bareRelay(scratch.file('relay')), async () => {
    box.raiseAll();
    box.press();
    await sleep(GAP_MS);
    box.land([3, 5]);
    box.settle();
    await sleep(5);
    watch.time(() => box.flip(5));
  });
  report('From the pty to the tile in the page, 5 ms into a commit of 20 ms (goal: no slower)', [
    figures,
  ]);
});
