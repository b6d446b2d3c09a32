import { statSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { seededRandom } from '../../electron/core/game/dice.ts';
import { STANDARD } from '../../electron/core/game/rules.ts';
import { makeSetup } from '../../electron/core/game/setup.ts';
import { MAX_ENTRIES } from '../../electron/features/boxes/captures/capture.ts';
import { boxHandlers } from '../../electron/features/boxes/handlers.ts';
import { Venue } from '../../electron/app/app.ts';
import { expect, test } from '../support/app.ts';
import { median, percentile, report, timeEach } from './report.ts';

test('what a capture costs', async ({ scratch }) => {
  const file = scratch.file('capture.jsonl');
  const shell = { chooseFileToSave: async () => file, chooseFileToOpen: async () => file };
  const runs = [];
  for (const name of ['no capture', 'capture', 'capture and diagnostics']) {
    const venue = new Venue({ dataDir: scratch.file(name), random: seededRandom(1), shell });
    const handlers = name === 'no capture' ? null : boxHandlers(venue);
    await venue.load();
    const table = venue.table('home');
    await table.connect({ kind: 'simulated' });
    table.start(makeSetup(STANDARD, [{ name: 'Ann' }, { name: 'Bob' }]));
    await setImmediate();
    table.box.rig.box.roll([6, 6]);
    await setImmediate();
    await table.recorder.flush();
    const run = { name, venue, handlers, table, times: [], flippedAt: 0 };
    venue.views.subscribe(({ patch }) => {
      if (patch && 'board' in patch) run.times.push(performance.now() - run.flippedAt);
    });
    runs.push(run);
  }

  for (let flip = 0; flip < MAX_ENTRIES; flip++) {
    if (flip % 100 === 0) await runs[2].handlers['diagnostics.watch']({ table: 'home' });
    for (const run of runs) {
      run.flippedAt = performance.now();
      run.table.box.rig.box.flip(1 + (flip % 9));
      await setImmediate();
    }
  }
  report(
    'From a flip to its verdict being published',
    runs.map(({ name, times }) => ({
      with: name,
      'median µs': median(times) * 1000,
      'p99 µs': percentile(times, 0.99) * 1000,
    })),
  );

  const { handlers } = runs[1];
  const save = await timeEach(3, () => handlers['capture.save']({ table: 'home' }));
  let json = '';
  const replay = await timeEach(3, async () => (json = await handlers['capture.replay']()));
  expect(JSON.parse(json).conclusion).toContain('came out as it did');
  report('A full capture', [
    { MB: statSync(file).size / 1e6, 'save ms': median(save), 'replay ms': median(replay) },
  ]);
  for (const { venue } of runs) await venue.close();
});
