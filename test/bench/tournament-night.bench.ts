import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '../support/app.ts';
import { answerDialogs, LOOPBACK, names, Organiser, tvAfter } from '../support/tournament-night.ts';
import { EntrantClient, linkAtDesk } from '../support/tournament-phones.ts';
import { longestStall } from './main-thread.ts';
import { median, percentile, report, timeEach } from './report.ts';
import { bareRelay, stopwatch } from './stopwatch.ts';

const SAMPLES = Number(process.env.SAMPLES ?? 600);
const PHONES = 50;
/** Each of the other boxes rolls or flips this often, which is faster than people play. */
const STEP_MS = 1000;

const TURN = [
  (box) => box.raiseAll(),
  (box) => box.roll([4, 5]),
  (box) => box.flip(5),
  (box) => box.flip(4),
  (box) => box.roll([1, 1]),
  (box) => box.flip(2),
];
/** Every other turn goes one roll further, so that games end without a play-off. */
const GAME = [
  ...TURN,
  (box) => box.roll([1, 1]),
  ...TURN,
  (box) => box.roll([3, 3]),
  (box) => box.flip(6),
  (box) => box.roll([1, 1]),
  (box) => box.raiseAll(),
];

const show = (app, night) =>
  app.page.evaluate((id) => (location.hash = `/tournaments/${id}`), night.id);

test('a flip, with 32 boxes playing, the TV on and 50 phones', async ({
  launch,
  plugIn,
  scratch,
}) => {
  const app = await launch([], LOOPBACK);
  const night = await Organiser.at(app);
  const tables = await night.create({ kind: 'swiss' }, names(512), 32);
  const boxes = [];
  for (const [index, table] of tables.entries()) {
    boxes.push(await plugIn({ id: `B0X000${10 + index}` }));
    await night.wire(table, boxes[index].path);
  }
  await night.act({ type: 'start' });
  await show(app, night);
  await expect(app.page.getByText(/to roll$/)).toHaveCount(32);

  const link = await linkAtDesk(app);
  const heard = Array(PHONES).fill(0);
  const watchers = [];
  for (const phone of heard.keys()) {
    const watcher = await (await EntrantClient.join(link)).pick(phone + 1);
    await watcher.watch(...[0, 1, 2, 3, 4, 5].map((index) => `table:${index}`));
    await watcher.client.close();
    watchers.push(watcher);
  }
  async function bringPhones() {
    for (const [phone, watcher] of watchers.entries()) {
      await watcher.reconnect(link);
      watcher.client.on('update', () => heard[phone]++);
    }
  }
  await tvAfter(app, () => app.button('TV').click());

  const [timed, ...others] = boxes;
  let playing = true;
  const players = others.map(async (box, index) => {
    await sleep((index / others.length) * GAME.length * STEP_MS);
    for (let step = 0; playing; step++) {
      GAME[step % GAME.length](box);
      await sleep(STEP_MS);
    }
  });
  timed.roll([3, 5]);
  const bare = await bareRelay(scratch.file('relay'));
  await sleep(GAME.length * STEP_MS);

  const flips = [5, 4, 4, 3, 3, 5];
  const watch = await stopwatch(app.page, '[aria-label="Table 1"] .prompt');
  const runs = [PHONES, 0].map((phones) => ({ phones, ours: [], relay: [] }));
  let flipped = 0;
  // With and without phones by turns, so that both meet the same stages of the night.
  for (const run of [...runs, ...runs.toReversed(), ...runs]) {
    await Promise.all(watchers.map(({ client }) => client.close()));
    if (run.phones > 0) await bringPhones();
    await sleep(STEP_MS);
    for (let sample = 0; sample < SAMPLES / 3; sample++) {
      watch.time(() => timed.flip(flips[flipped++ % flips.length]));
      await sleep(70);
      bare.relay();
      await sleep(37);
    }
    run.ours.push(...(await watch.read()));
    run.relay.push(...(await bare.read()));
  }
  playing = false;
  await Promise.all(players);
  await bare.close();

  expect((await night.draw()).rounds[0].decided).toBeGreaterThanOrEqual(others.length);
  expect(Math.min(...heard)).toBeGreaterThan(SAMPLES / 10);
  report(
    'From the pty to the verdict on the overview, in a Swiss of 512 (goal: p99 20 ms, with phones as without)',
    runs.map(({ phones, ours, relay }) => ({
      phones,
      'median ms': median(ours),
      'p99 ms': percentile(ours, 0.99),
      'relay median': median(relay),
      'relay p99': percentile(relay, 0.99),
    })),
  );
});

test('entering a result in a draw of 512', async ({ launch }) => {
  const app = await launch();
  const night = await Organiser.at(app);
  const rows = [];
  for (const kind of [
    'single-elimination',
    'double-elimination',
    'swiss',
    'groups',
    'round-robin',
  ]) {
    await night.create({ kind }, names(512), 32);
    await night.act({ type: 'start' });
    await show(app, night);
    await app.page.getByRole('tab', { name: /Draw|Standings/ }).click();
    await sleep(1000);

    const samples = [];
    for (let sample = 0; sample < 60; sample++) {
      const { id: match, toThrow } = (await night.draw()).tables[sample % 32].match;
      const scores = toThrow.map(({ entrant }, seat) => ({ entrant, score: (sample % 20) + seat }));
      await sleep(100);
      // Until the page has changed and been laid out.
      const ms = await app.page.evaluate(
        async (input) => {
          const changed = new Promise((resolve) => {
            const everything = { subtree: true, childList: true, characterData: true };
            const observer = new MutationObserver(() => {
              observer.disconnect();
              document.body.getBoundingClientRect();
              resolve(performance.now());
            });
            observer.observe(document.querySelector('.draw'), everything);
          });
          const start = performance.now();
          await window.shutbox.call('tournament.act', input);
          return (await changed) - start;
        },
        { id: night.id, command: { type: 'score', match, game: 0, scores } },
      );
      samples.push(ms);
    }
    rows.push({ format: kind, 'median ms': median(samples), 'worst ms': Math.max(...samples) });
    await app.page.getByRole('link', { name: 'Tournaments' }).click();
    await night.ask('tournament.putAway');
  }
  report('From the request to the result in the draw, durable (goal: 50 ms)', rows);
});

test('the largest jobs, as the boxes feel them', async ({ launch, scratch }) => {
  const app = await launch();
  const night = await Organiser.at(app);
  await night.create({ kind: 'round-robin' }, names(511), 32);
  await answerDialogs(app, scratch.file('file.csv'));
  const jobs = {
    draw: () => night.act({ type: 'start' }),
    'late entry': () => night.act({ type: 'enter', entrants: [{ name: 'Late' }] }),
    'put away and reopen': () =>
      night.ask('tournament.putAway').then(() => night.ask('tournament.carryOn')),
    'matches as CSV': () => night.ask('tournament.export', { sheet: 'matches' }),
    'read a list of 5 MB': async () => {
      await app.call('roster.chooseFile');
      await app.call('roster.read', { columns: [], pairs: false });
    },
  };
  const rows = [];
  for (const [job, work] of Object.entries(jobs)) {
    if (job.includes('5 MB')) {
      const lines = names(9999).map((name) => `${name};${'x'.repeat(470)}`);
      writeFileSync(scratch.file('file.csv'), ['Name;Notes', ...lines].join('\n'));
    }
    let ms;
    const stall = await longestStall(app, async () => ([ms] = await timeEach(1, work)));
    rows.push({ job, ms, 'longest stall': stall.clock, 'in processor time': stall.processor });
  }
  report('A round robin of 512, with 130,816 matches (goal: no stall of much over 10 ms)', rows);
});
