// Each table is worked out here from what was typed, with none of the app's code.
import { readFileSync } from 'node:fs';
import { expect, test } from '../support/phones.ts';
import { card, confirm, dialog, follow, tab } from '../support/tournament-desk.ts';
import {
  answerDialogs,
  BRITISH,
  names,
  Organiser,
  setClock,
  tvAfter,
} from '../support/tournament-night.ts';
import { linkAtDesk, phoneTab } from '../support/tournament-phones.ts';

/** The cells of the standings that are on show, row by row. */
const cellsIn = ({ page }) =>
  page
    .locator('.standings:visible tbody tr')
    .evaluateAll((rows) => rows.map(({ cells }) => [...cells].map((one) => one.innerText.trim())));

async function organiserOf(app) {
  const night = await Organiser.at(app);
  night.id = (await app.call('tournaments.list'))[0].id;
  return night;
}

/** A phone on that tab says it, and so does a page of the TV. */
async function expectInRoom(app, openPhone, title, onPhone, onTv = onPhone) {
  const phone = await openPhone(await linkAtDesk(app));
  await phoneTab(phone, title);
  await expect(phone.page.locator('body')).toContainText(onPhone);
  const tv = await tvAfter(app, () => app.button('TV').click());
  await expect(async () => {
    await tv.keys('ArrowRight');
    await expect(tv.page.locator('main')).toContainText(onTv, { timeout: 1000 });
  }).toPass({ timeout: 15_000 });
  await tv.page.close();
}

test('a charity night of 40 goes by 25 people', async ({ launch, plugIn, scratch, openPhone }) => {
  let app = await launch([], BRITISH);
  await follow(app, 'Tournaments');
  await follow(app, 'Charity night');
  await app.page.getByLabel('Price of a go').fill('1.15');
  await app.button('On to the boxes').click();
  await app.button('Open the board').waitFor();
  const box = await plugIn();
  const night = await organiserOf(app);
  await night.wire((await night.draw()).tables[0].id, box.path);
  await app.button('Open the board').click();
  await expect(app.page.getByText('Nobody has had a go yet')).toBeVisible();

  const people = ['Dave', ...names(24)];
  const goes = Array.from({ length: 40 }, (_, n) => ({
    name: people[(n * 7) % 25],
    score: [34, 34][n] ?? { 11: 2, 25: 2 }[n] ?? 3 + ((n * 11) % 29),
  }));
  const type = async (name, score = '') => {
    await app.page.keyboard.type(name);
    await app.keys(...(score === '' ? [] : ['Tab', ...String(score)]), 'Enter');
    await expect(app.page.getByRole('status').first()).toContainText(new RegExp(name, 'i'));
  };
  for (const { name } of goes.slice(0, 2)) await type(name);
  // Nobody has a place before they have thrown.
  await expect.poll(async () => (await cellsIn(app)).map(([place]) => place)).toEqual(['–', '–']);
  for (const { name } of goes.slice(0, 2)) {
    await expect(card(app, 0)).toContainText(`${name} to roll`);
    for (const [dice, tile] of [
      [[6, 3], 9],
      [[1, 1], 2],
    ]) {
      box.roll(dice);
      await expect(card(app, 0)).toContainText(`Make ${tile}`);
      box.flip(tile);
      await expect(card(app, 0)).toContainText('to roll');
    }
    box.roll([1, 1]);
    await expect(app.button('Enter it now')).toBeVisible();
    box.raiseAll();
  }
  await expect(card(app, 0)).toContainText('Free');
  for (const { name, score } of goes.slice(2, 20)) await type(name, score);

  await type('Nobody', 1);
  await app.button('Change or cancel').click();
  await confirm(app, 'Cancel the go…');
  await confirm(app, 'Cancel the go');
  await expect(app.page.getByText('£23.00', { exact: true })).toBeVisible();
  await app.kill();
  app = await launch([], BRITISH);
  await follow(app, 'Back to Charity night');
  await expect(app.page.getByLabel('Name', { exact: true })).toBeFocused();
  // Everyone's second go is typed in small letters.
  for (const [n, { name, score }] of goes.entries()) {
    if (n >= 20) await type(n < 25 ? name : name.toLowerCase(), score);
  }

  const scoresOf = (name) => goes.filter((go) => go.name === name).map(({ score }) => score);
  const bests = people.map((name) => Math.min(...scoresOf(name)));
  const expected = people.map((name, at) =>
    [
      1 + bests.filter((best) => best < bests[at]).length,
      name,
      bests[at],
      scoresOf(name).length,
    ].map(String),
  );
  await expect.poll(async () => (await cellsIn(app)).sort()).toEqual(expected.toSorted());
  await expect(app.page.getByText('£46.00 raised from 40 goes')).toBeVisible();
  await app.passesAxe();
  await expectInRoom(app, openPhone, 'Standings', '£46.00');

  const rival = goes[11].name;
  await app.button('Close the board').click();
  await confirm(app, 'Close it');
  await expect(app.page.getByRole('region', { name: 'Goes' })).toContainText(
    `Dave and ${rival} are level`,
  );
  await app.button('Type the scores').click();
  await dialog(app).getByLabel('Dave').fill('9');
  await dialog(app).getByLabel(rival).fill('4');
  await app.keys('Enter');
  await expect(app.page.getByRole('region', { name: 'Champion' }).getByRole('heading')).toHaveText(
    rival,
  );

  await expect(app.page.getByText('Champion, with 2')).toBeVisible();
  await tab(app, 'Goes');
  await expect(app.page.getByLabel('Round')).toHaveValue('Best score');

  await answerDialogs(app, scratch.file('board.csv'));
  const csv = readFileSync(
    await app.call('tournament.export', { id: night.id, sheet: 'standings' }),
    'utf8',
  );
  expect(csv).toContain(
    `1,${rival},2,2,won the play-off,2.3\r\n2,Dave,2,2,2nd in the play-off,2.3`,
  );
});

test('a ten-week league with a postponement, a newcomer and a correction', async ({
  launch,
  openPhone,
}) => {
  const app = await launch([], { ...BRITISH, TZ: 'Europe/London' });
  const { page } = app;
  // Thursdays, over the night when the clocks go forward.
  const dates = [
    '02-13',
    '02-20',
    '02-27',
    '03-06',
    '03-13',
    '03-20',
    '03-27',
    '04-03',
    '04-10',
    '04-17',
  ];
  await setClock(app, '2031-02-11T12:00');
  await follow(app, 'Tournaments');
  await app.button('New league').click();
  await dialog(app).getByRole('textbox').fill('Thursday league');
  await confirm(app, 'Next');
  await page.getByLabel('First night').fill('2031-02-13');
  await page.getByLabel('Each pair meets').selectOption('Twice');
  await page.getByLabel('Points for a win').fill('3');
  await page.getByLabel('Points for a loss').fill('1');
  await page.getByLabel('Boxes').selectOption('1');
  await app.button('On to the names').click();
  await app.button('Make the fixtures').waitFor();
  const night = await organiserOf(app);
  const people = ['Ann', 'Bob', 'Cy', 'Dot', 'Eve', 'Fred'];
  await night.enter(people.slice(0, 5));
  await expect(page.getByLabel('Estimate')).toContainText('10 weeks');
  await app.button('Make the fixtures').click();
  await expect(
    page.getByRole('heading', { name: /next matches are on Thu,? 13 Feb/ }),
  ).toBeVisible();

  const played = [];
  async function playNight(date) {
    await setClock(app, `2031-${date}T20:00`);
    await night.ask('tournament.open');
    await app.button('Start tonight’s matches').click();
    await card(app, 0).waitFor();
    for (let match; (match = (await night.draw()).tables[0]?.match);) {
      expect(match.fixture.night).toBe(`2031-${date}`);
      await expect(card(app, 0)).toContainText(
        new RegExp(match.toThrow.map(({ name }) => name).join('.*')),
      );
      await app.button('Type the scores').click();
      if (date === '02-27' && match.id === 4) {
        await confirm(app, 'Postpone…');
        await dialog(app).getByLabel('New date').fill('2031-03-04');
        await confirm(app, 'Move to this date');
      } else {
        const n = played.length;
        const scores = [2 * ((n * 5) % 13), 1 + 2 * ((n * 3) % 11)];
        played.push({ date, id: match.id, sides: match.toThrow.map(({ name }) => name), scores });
        await dialog(app).getByRole('spinbutton').first().waitFor();
        await app.keys(...String(scores[0]), 'Tab', ...String(scores[1]), 'Enter');
      }
      await expect(dialog(app)).toBeHidden();
      // The rest of each night is played after midnight.
      await setClock(app, `2031-${date}T24:00`);
    }
  }

  for (const date of dates.toSpliced(3, 0, '03-04')) {
    if (date === '03-20') {
      await tab(app, 'Entrants');
      await page.getByLabel('Name', { exact: true }).fill('Fred');
      await app.button('Add a latecomer').click();
      await expect(page.getByText(/^Fred plays/)).toBeVisible();
      await tab(app, 'Matches');
      await page.getByLabel('Round').selectOption('Week 1');
      await app.button(/^Match 1\b/).click();
      played[0].scores = [20, 1];
      await dialog(app).getByRole('spinbutton').first().fill('20');
      await confirm(app, 'Correct the result');
      await tab(app, 'Fixtures');
      await expectInRoom(
        app,
        openPhone,
        'Fixtures',
        /Week 6, Thu,? (20 Mar|Mar 20)/,
        /Fixtures: Thu,? 20 Mar/,
      );
    }
    await playNight(date);
  }

  expect(played.filter(({ date }) => date === '03-04').map(({ id }) => id)).toEqual([4]);
  const pairings = Object.values(Object.groupBy(played, ({ sides }) => sides.toSorted().join()));
  expect(pairings.map(({ length }) => length)).toEqual(Array(15).fill(2));
  const rows = people.map((name) => {
    const own = played.filter(({ sides }) => sides.includes(name));
    const won = own.filter(({ sides, scores }) => sides[scores[0] < scores[1] ? 0 : 1] === name);
    const total = own.reduce((sum, { sides, scores }) => sum + scores[sides.indexOf(name)], 0);
    const beat = won.map(({ sides }) => sides.find((other) => other !== name));
    return { name, beat, points: 3 * beat.length + (10 - beat.length), average: total / 10 };
  });
  const headToHead = ({ beat, points }) =>
    rows
      .filter((other) => other.points === points)
      .flatMap(({ name }) => beat.filter((one) => one === name)).length;
  rows.sort(
    (a, b) => b.points - a.points || headToHead(b) - headToHead(a) || a.average - b.average,
  );

  await expect(page.getByRole('region', { name: 'Champion' }).getByRole('heading')).toHaveText(
    rows[0].name,
  );
  await tab(app, 'Standings');
  await expect
    .poll(async () => (await cellsIn(app)).map((cells) => cells.toSpliced(5, 1).join(' ')))
    .toEqual(
      rows.map(
        ({ name, beat: { length: won }, points, average }, at) =>
          `${at + 1} ${name} 10 ${won}–0–${10 - won} ${points} ${average}`,
      ),
    );

  await tab(app, 'Champion');
  await app.button('The same again next week').click();
  await expect(page.getByRole('heading', { name: /This is for Thu,? 24 Apr/ })).toBeVisible();
  await expect(page.getByRole('list', { name: 'Entrants' }).getByRole('listitem')).toHaveCount(6);
});
