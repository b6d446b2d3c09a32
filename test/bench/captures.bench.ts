import { statSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { App } from '../../electron/app/app.ts';
import { seededRandom } from '../../electron/core/game/dice.ts';
import { STANDARD } from '../../electron/core/game/rules.ts';
import { MAX_ENTRIES } from '../../electron/features/boxes/captures/capture.ts';
import { expect, test } from '../support/app.ts';
import { median, percentile, report, timeEach } from './report.ts';

test('what a capture costs', async ({ scratch }) => {
  const file = scratch.file('capture.jsonl');
  const shell = { chooseFileToSave: async () => file, chooseFileToOpen: async () => file };
  const runs = [];
  for (const name of ['no capture', 'capture', 'capture and diagnostics']) {
    const app = new App({ dataDir: scratch.file(name), random: seededRandom(1), shell });
    await app.load();
    const table = app.tables.home;
    const seats = [{ name: 'Ann' }, { name: 'Bob' }];
    await app.home.start({ box: { kind: 'simulated' }, rules: STANDARD, seats });
    if (name === 'no capture') {
      table.removeAllListeners('judged');
      table.box.link.removeAllListeners();
    }
    await setImmediate();
    table.box.simulator.box.roll([6, 6]);
    await setImmediate();
    await table.recorder.flush();
    const caller = {
      role: 'organiser',
      send: ({ patch, whole }) => {
        if (!whole && patch?.board) run.times.push(performance.now() - run.flippedAt);
      },
    };
    const call = async (request, input?) => (await app.dispatch(caller, request, input)).reply;
    const run = { name, app, call, table, times: [], flippedAt: 0 };
    app.topics.subscribe(caller, ['table:home', 'diagnostics:home']);
    runs.push(run);
  }

  for (let flip = 0; flip < MAX_ENTRIES; flip++) {
    if (flip % 100 === 0) await runs[2].call('diagnostics.watch', { table: 'home' });
    for (const run of runs) {
      run.flippedAt = performance.now();
      run.table.box.simulator.box.flip(1 + (flip % 9));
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

  const { call } = runs[1];
  const save = await timeEach(3, () => call('capture.save', { table: 'home' }));
  let json = '';
  const replay = await timeEach(3, async () => (json = await call('capture.replay')));
  expect(JSON.parse(json).conclusion).toContain('came out as it did');
  report('A full capture', [
    { MB: statSync(file).size / 1e6, 'save ms': median(save), 'replay ms': median(replay) },
  ]);
  for (const { app } of runs) await app.close();
});
