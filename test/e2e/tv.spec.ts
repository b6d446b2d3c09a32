import { existsSync, readFileSync } from 'node:fs';
import { PRESETS, STANDARD } from '../../electron/core/game/rules.ts';
import { expect, test } from '../support/app.ts';
import { card, score } from '../support/tournament-desk.ts';
import { Organiser, tvAfter } from '../support/tournament-night.ts';
import { HARD_NAMES, hardField, settled, sightings } from '../support/whole-names.ts';

const [HD, FULL_HD, UHD] = [720, 1080, 2160];
const LOG_LINE = 27;
/** 8 pt. */
const SMALLEST_ON_PAPER = 10.6;
/** Of the narrower of A4 and Letter, within the margins. */
const PAPER_WIDTH = { upright: 703, sideways: 965 };

const inPairs = (people) =>
  people.slice(0, people.length / 2).map((name, n) => `${name} & ${people.at(-1 - n)}`);

const NIGHTS = [
  { format: { kind: 'single-elimination' }, people: hardField(3), heights: [FULL_HD, UHD] },
  { format: { kind: 'single-elimination' }, people: hardField(128), tables: 10, results: 4 },
  { format: { kind: 'double-elimination' }, people: hardField(16), pairs: true, tables: 2 },
  { format: { kind: 'round-robin' }, people: hardField(3), results: 1 },
  {
    format: { kind: 'swiss' },
    people: hardField(16),
    tables: 3,
    results: 3,
    heights: [FULL_HD, HD],
  },
  { format: { kind: 'groups' }, people: hardField(16), tables: 4, results: 2 },
  { format: { kind: 'heats', size: 16 }, people: hardField(32) },
  { format: { kind: 'leaderboard' }, people: hardField(16), results: 2 },
  { format: { kind: 'league' }, people: hardField(6) },
];

const goTo = ({ page }, route) => page.evaluate((to) => (location.hash = to), route);

/** Turns through every page. All these names must come round, and each be whole and large wherever it is. */
async function expectWholeOnTv(tv, people, height = FULL_HD, mustComeRound = people) {
  await tv.page.setViewportSize({ width: (height * 16) / 9, height });
  const [pages, seen] = [new Set(), []];
  // Two series of pages take turns, so both must have begun to repeat.
  for (let repeats = 0; repeats < 2; await tv.keys('ArrowRight')) {
    await settled(tv.page);
    const text = await tv.page.locator('main').innerText();
    repeats = pages.has(text) ? repeats + 1 : 0;
    if (!pages.has(text)) seen.push(...(await sightings(tv.page, people)));
    pages.add(text);
  }
  expect(seen.filter(({ cut, size }) => cut || size < (32 * height) / FULL_HD)).toEqual([]);
  expect(mustComeRound.filter((name) => !seen.some((one) => one.name === name))).toEqual([]);
  return seen;
}

async function expectWholeOnPaper(window, night, people) {
  const hasBrackets = (await night.draw()).brackets.length > 0;
  const seen = [];
  for (const sheet of ['draw', 'schedule', 'standings']) {
    const width = sheet === 'draw' && hasBrackets ? PAPER_WIDTH.sideways : PAPER_WIDTH.upright;
    await window.page.setViewportSize({ width, height: 700 });
    await goTo(window, '/tv');
    await window.page.locator('.tv').waitFor();
    await goTo(window, `/print/${night.id}/${sheet}`);
    await window.page.locator('[data-ready]').waitFor();
    seen.push(...(await sightings(window.page, people, { scrolls: true })));
  }
  expect(seen.filter(({ cut, size }) => cut || size < SMALLEST_ON_PAPER)).toEqual([]);
  expect(new Set(seen.map(({ name }) => name))).toEqual(new Set(people));
}

test('names are whole and large on the TV and on paper, on every kind of night', async ({
  launch,
}) => {
  const app = await launch();
  const tv = await tvAfter(app, () => app.button('Show on the TV').click());
  const night = await Organiser.at(app);

  await test.step('the main table', async () => {
    const people = hardField(24);
    const seats = people.map((name) => ({ name }));
    await app.call('table.start', {
      table: 'home',
      box: { kind: 'plain' },
      rules: STANDARD,
      seats,
    });
    await score(app, 'home', 30);
    await expect(tv.page.getByRole('heading', { level: 2 })).toContainText(people[1]);
    await expectWholeOnTv(tv, people, FULL_HD, people.slice(0, 2));
    for (let seat = 1; seat < people.length; seat++) await score(app, 'home', seat);
    await expect(tv.page.getByRole('heading', { level: 2 })).toHaveText(`${people[1]} wins`);
    await expectWholeOnTv(tv, people);
    await app.call('table.clear', { table: 'home' });
    await tv.page.getByRole('list', { name: 'Leaderboard' }).waitFor();
    await expectWholeOnTv(tv, people);
  });

  for (const { format, people, pairs, tables = 1, results = 0, heights = [FULL_HD] } of NIGHTS) {
    await test.step(`${format.kind} of ${people.length}`, async () => {
      const name = `A ${format.kind} of ${people.length}`;
      await night.create(format, pairs ? inPairs(people) : people, tables, { name, pairs });
      await goTo(tv, `/tv/${night.id}`);
      await tv.says(name);
      if (people.length > 100) await expectWholeOnTv(tv, people);
      await night.act({ type: 'start' });
      await night.typeResults(results);
      await expect(tv.page.getByText('Who is playing')).toBeHidden();
      for (const height of heights) {
        const seen = await expectWholeOnTv(tv, people, height);
        // A small field fills the screen by growing.
        if (people.length === 3)
          expect(Math.max(...seen.map(({ size }) => size))).toBeGreaterThan(height / 24);
      }
      if (people.length === 3) {
        await night.typeResults();
        await tv.page.getByRole('region', { name: 'Champion' }).waitFor();
        await expectWholeOnTv(tv, people);
      }
      await expectWholeOnPaper(tv, night, people);
      await night.ask('tournament.putAway');
    });
  }

  await test.step('a best-score board', async () => {
    const people = hardField(16);
    const price = { amount: 150, currency: 'GBP', decimals: 2 };
    await night.create({ kind: 'best-score', price }, [], 1);
    await night.act({ type: 'start' });
    for (const [score, name] of people.entries()) await night.act({ type: 'add-go', name, score });
    await goTo(tv, `/tv/${night.id}`);
    await expect(tv.page.getByText('£24.00 raised')).toBeVisible();
    await expectWholeOnTv(tv, people);
    await expectWholeOnPaper(tv, night, people);
  });

  await test.step('the last score, a best of three, and who waits in the grand final', async () => {
    await tv.page.setViewportSize({ width: 1920, height: 1080 });
    const [first, second, third] = HARD_NAMES;
    await night.create({ kind: 'double-elimination', bestOf: 3 }, [first, second, third], 1);
    await night.act({ type: 'start' });
    await goTo(tv, `/tv/${night.id}`);
    const win = async (winner) => {
      const { id, games, toThrow } = (await night.draw()).tables[0].match;
      const scores = toThrow.map(({ entrant, name }) => ({
        entrant,
        score: name === winner ? 4 : 9,
      }));
      await night.act({ type: 'score', match: id, game: games.length, scores });
    };
    for (const winner of [second, second, first, first, third]) await win(winner);
    await expect(card(tv, 0)).toContainText(`Last: ${first} beat ${second}, 2 games to 0`);
    await expect(card(tv, 0)).toContainText(/(1–0|0–1) in games/);
    await expect(
      card(tv, 0).getByRole('listitem').filter({ hasText: third }).getByRole('img'),
    ).toHaveAccessibleName('1 game won');
    await expect(tv.page.getByRole('region', { name: 'Waiting in the grand final' })).toContainText(
      first,
    );
    await expectWholeOnTv(tv, [first, second, third, '2 games to 0']);
    await tv.passesAxe();
  });

  await test.step('in the window, ten players leave the log room, and their names are whole', async () => {
    const people = hardField(10);
    const seats = people.map((name) => ({ name }));
    await app.resize(1366, 768);
    await goTo(app, '/table/home');
    for (const rules of [STANDARD, PRESETS['three-rounds']]) {
      await app.call('table.start', { table: 'home', rules, seats, setAside: true });
      await goTo(app, '/table/home');
      for (let seat = 0; seat < (rules.rounds > 1 ? 12 : 8); seat++) await score(app, 'home', 20);
      const log = app.page.getByRole('region', { name: 'Roll by roll' });
      await log.getByRole('listitem').nth(7).waitFor();
      const height = await log.locator('.lines').evaluate((lines) => lines.clientHeight);
      expect(height).toBeGreaterThan(6 * LOG_LINE);
      const seen = await sightings(app.page, people, { scrolls: true });
      expect(seen.filter(({ cut }) => cut)).toEqual([]);
      expect(new Set(seen.map(({ name }) => name)).size).toBe(10);
    }
  });
  expect(tv.errors).toEqual([]);
});

test('the TV comes back where it was after a crash, unless it was closed', async ({
  launch,
  scratch,
}) => {
  const remembered = scratch.file('data/window/tv.json');
  const place = { x: 140, y: 90, width: 1280, height: 720 };
  const onTv = (app, work, argument?) =>
    app.electron.evaluate(
      ({ BrowserWindow }, [source, given]) => {
        const tv = BrowserWindow.getAllWindows().find((one) =>
          one.webContents.getURL().includes('#/tv'),
        );
        return tv && new Function(`return ${source}`)()(tv, given);
      },
      [String(work), argument],
    );
  const heading = (app) =>
    onTv(app, ({ webContents }) =>
      webContents.isCrashed() || webContents.isLoading()
        ? null
        : webContents.executeJavaScript(`document.querySelector('h1')?.textContent`),
    );

  let app = await launch();
  const night = await Organiser.at(app);
  // One that is over is not opened again for any other reason.
  await night.create({ kind: 'single-elimination' }, ['Ann', 'Bob'], 1, { name: 'Autumn' });
  await night.act({ type: 'start' });
  await night.typeResults();
  await tvAfter(app, () => night.showOnTv());
  await onTv(app, (tv, bounds) => tv.setBounds(bounds), place);
  await expect
    .poll(() => existsSync(remembered) && readFileSync(remembered, 'utf8'))
    .toContain('"x":140');
  await app.kill();

  app = await launch();
  await expect.poll(() => heading(app)).toBe('Autumn');
  expect(await onTv(app, (tv) => [tv.getBounds(), tv.isVisible()])).toEqual([place, true]);

  const process = () => onTv(app, ({ webContents }) => webContents.getOSProcessId());
  const before = await process();
  await onTv(app, ({ webContents }) => webContents.forcefullyCrashRenderer());
  await expect.poll(async () => ![0, before].includes(await process())).toBe(true);
  await expect.poll(() => heading(app)).toBe('Autumn');

  await onTv(app, (tv) => tv.close());
  await expect.poll(() => existsSync(remembered)).toBe(false);
  await tvAfter(app, () => app.button('Show on the TV').click());
  await expect.poll(() => existsSync(remembered)).toBe(true);
  await app.electron.close();
  expect(existsSync(remembered)).toBe(false);
});
