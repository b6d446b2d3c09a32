// From a line written to a real serial device to the page, beside the same without the solver.
import { STANDARD } from '../../electron/core/game/rules.ts';
import { expect, test, type App } from '../support/app.ts';
import { median, percentile, report } from './report.ts';

const SEATS = [{ name: 'Ann' }, { name: 'Bob' }];
/** The longest first solve that the budget allows. */
const HEAVY = { ...STANDARD, tiles: 12, rounds: 11 };
const ROLLS = 60;
const PROMPT = 'main h1';
const HINT = '[aria-label="Hint"] h3';

const clock = () => performance.timeOrigin + performance.now();

/** Milliseconds from `act` until each element first has text that starts as given. */
async function timeUntil(app: App, act: () => void, wanted: [string, string][]) {
  await app.page.evaluate((list) => {
    const arrival = ([selector, text]) =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (!document.querySelector(selector)?.textContent.startsWith(text)) return;
          resolve(performance.timeOrigin + performance.now());
          observer.disconnect();
        });
        observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      });
    window.arrivals = Promise.all(list.map(arrival));
  }, wanted);
  await app.page.waitForTimeout(40);
  const start = clock();
  act();
  const times = await app.page.evaluate(() => window.arrivals);
  return times.map((time) => time - start);
}

async function start(app: App, rules, hints: string) {
  await app.call('practice.start', { rules, seats: SEATS, hints });
  await app.call('coach.change', { odds: hints !== 'off' });
  await app.page.evaluate(() => (location.hash = '/table/home'));
  await app.says('Ann to roll');
}

const figures = (samples: number[]) => ({
  samples: samples.length,
  median: median(samples),
  p95: percentile(samples, 0.95),
});

test('from the roll to its hint', async ({ launch, plugIn }) => {
  const box = await plugIn({ tileCount: 12 });
  const app = await launch(['--port', box.path]);
  const rows = [];
  for (const [game, rules, hints] of [
    ['no hints', STANDARD, 'off'],
    ['standard', STANDARD, 'always'],
    ['12 tiles, 11 rounds', HEAVY, 'always'],
  ]) {
    await start(app, rules, hints);
    const wanted = [[PROMPT, 'Make'], ...(hints === 'off' ? [] : [[HINT, 'Shut']])];
    if (hints !== 'off') await app.page.locator(HINT).waitFor({ timeout: 120_000 });
    const samples = [];
    for (let roll = 0; roll < ROLLS; roll++) {
      samples.push(await timeUntil(app, () => box.roll([1 + (roll % 6), 6 - (roll % 5)]), wanted));
      await app.call('table.command', { table: 'home', command: { type: 'undo' } });
      await app.says('Ann to roll');
    }
    rows.push({ game, span: 'box to dice', ...figures(samples.map(([dice]) => dice)) });
    if (hints === 'off') continue;
    rows.push({
      game,
      span: 'dice to hint',
      ...figures(samples.map(([dice, hint]) => hint - dice)),
    });
  }
  report('A roll and its hint in the page (ms; a frame is 16.7)', rows);
});

test('a flip while the solver works', async ({ launch, plugIn }) => {
  const box = await plugIn({ tileCount: 12 });
  const app = await launch(['--port', box.path]);
  const solving = app.page.getByText('Working out the odds');
  const samples = { idle: [], solving: [] };

  async function flipAndRaise() {
    const down = await timeUntil(app, () => box.flip(5), [[PROMPT, 'Make 8: 3 more']]);
    box.flip(5);
    await app.says('Make 8');
    return down[0];
  }

  // Each number of rounds is a new solve.
  for (const rounds of [11, 10, 9]) {
    await start(app, { ...HEAVY, rounds }, 'always');
    box.roll([4, 4]);
    await app.says('Make 8');
    const before = samples.solving.length;
    while ((await solving.count()) > 0) {
      const time = await flipAndRaise();
      if ((await solving.count()) > 0) samples.solving.push(time);
    }
    await expect(app.page.locator(HINT)).toHaveText('Shut the 8');
    for (let flip = before; flip < samples.solving.length; flip++) {
      samples.idle.push(await flipAndRaise());
    }
  }
  report(
    'From a flip to its verdict in the page (ms)',
    Object.entries(samples).map(([solver, times]) => ({ solver, ...figures(times) })),
  );
});
