import { expect, test } from '../support/phones.ts';
import { headerFor } from '../support/journal-entries.ts';
import { storeScenes, turns } from '../support/record-scenes.ts';
import {
  card,
  confirm,
  dialog,
  entrants,
  follow,
  players,
  playLeague,
  score,
  seasonRows,
  show,
  tab,
} from '../support/tournament-desk.ts';
import { LOOPBACK, Organiser, tvAfter } from '../support/tournament-night.ts';
import { linkAtDesk, phoneTab } from '../support/tournament-phones.ts';
import { sightings } from '../support/whole-names.ts';

const champion = ({ page }) => page.getByRole('region', { name: 'Champion' });

async function editName(app, entrant, name) {
  await app.button(`Edit ${entrant}`).click();
  await dialog(app).getByLabel('Name', { exact: true }).fill(name);
  await app.keys('Enter');
}

async function openRoom(app, openPhone) {
  const phone = await openPhone(await linkAtDesk(app));
  await phoneTab(phone, /Tables|Champion/);
  return { phone, tv: await tvAfter(app, () => app.button('TV').click()) };
}

test('a name that is corrected in mid-game is corrected everywhere', async ({
  launch,
  openPhone,
}) => {
  const app = await launch([], LOOPBACK);
  const { page } = app;
  const night = await Organiser.at(app);
  await night.create({ kind: 'single-elimination' }, ['Jon Smtih', 'Ann'], 1, { name: 'Autumn' });
  await night.act({ type: 'start' });
  await playLeague(night);
  const [table] = await night.create({ kind: 'single-elimination' }, ['Ann', 'Jon Smtih'], 1);
  await night.act({ type: 'start' });
  await show(app, night);
  await expect(card(app, 0)).toContainText('Ann throws first');
  await score(app, table, 30);
  const { phone, tv } = await openRoom(app, openPhone);
  await expect(card(tv, 0)).toContainText('Jon Smtih to roll');

  await tab(app, 'Entrants');
  await editName(app, 'Jon Smtih', 'Jon Smith');
  await app.button('Correct the name everywhere').click();
  await expect(entrants(app)).toHaveText(['Ann', 'Jon Smith']);
  await tab(app, 'Tables');
  for (const window of [app, tv, phone]) {
    await expect(card(window, 0)).toContainText('Jon Smith to roll');
    await expect(window.page.getByText('Smtih')).toHaveCount(0);
  }
  await tab(app, 'Draw');
  await expect(app.button(/Ann.*Jon Smith/)).toBeVisible();

  await score(app, table, 4);
  await expect(card(tv, 0)).toContainText('Jon Smith wins');
  await night.ask('tournament.takeResult', { table });
  await expect(champion(tv).getByRole('heading')).toHaveText('Jon Smith');
  await expect(await seasonRows(app)).toHaveText(['1Jon Smith42211', '2Ann22022']);
  await follow(app, 'Records');
  await expect(page.getByRole('row').nth(1)).toHaveText(/^1Jon Smith22100%/);
  await follow(app, 'Players');
  await expect(players(app)).toHaveText(['Ann', 'Jon Smith']);
  expect([...phone.errors, ...tv.errors]).toEqual([]);
});

test('a regular is renamed only on purpose, and otherwise gives up the place', async ({
  launch,
  scratch,
}) => {
  await storeScenes(scratch.file('data'), [headerFor(['Eve', 'Bob', 'Kit']), turns(4, 20, 30)]);
  const app = await launch();
  const night = await Organiser.at(app);
  await night.create({ kind: 'round-robin' }, ['Eve', 'Bob', 'Kti', 'Zde'], 1);
  await show(app, night);

  await editName(app, 'Eve', 'Ivy');
  await expect(app.page.getByText('Eve is in Records already: 1 game')).toBeVisible();
  await app.passesAxe();
  await app.button('Somebody else takes this place').click();
  await editName(app, 'Bob', 'Robert');
  await app.button('Correct the name everywhere').click();
  await editName(app, 'Kti', 'Kit');
  await app.button(/The same person as Kit.*1 game/).click();
  await editName(app, 'Zde', 'Zed');
  await expect(entrants(app)).toHaveText(['Ivy', 'Robert', 'Kit', 'Zed']);

  await follow(app, 'Records');
  await follow(app, 'Players');
  await expect(players(app)).toHaveText(['Eve', 'Ivy', 'Kit', 'Robert', 'Zed']);
});

test('someone who is entered in another tournament is not renamed unasked', async ({ launch }) => {
  const app = await launch();
  const night = await Organiser.at(app);
  await night.create({ kind: 'round-robin' }, ['Eve', 'Bob'], 1, { name: 'Autumn' });
  await night.create({ kind: 'round-robin' }, ['Eve', 'Kit'], 1);
  await show(app, night);

  await editName(app, 'Eve', 'Ivy');
  await expect(app.page.getByText('Eve is entered in another tournament.')).toBeVisible();
  await app.button('Somebody else takes this place').click();
  await expect(entrants(app)).toHaveText(['Ivy', 'Kit']);
  await follow(app, 'Records');
  await follow(app, 'Players');
  await expect(players(app)).toHaveText(['Bob', 'Eve', 'Ivy', 'Kit']);
});

test('an entrant can be a new namesake, or turn out after play to be somebody else', async ({
  launch,
  scratch,
}) => {
  await storeScenes(scratch.file('data'), [headerFor(['Ann', 'Eve']), turns(4, 20)]);
  const app = await launch();
  const night = await Organiser.at(app);
  await night.create({ kind: 'round-robin' }, ['Ann', 'Ed', 'Edd'], 1);
  await show(app, night);
  await app.page.getByLabel('Name', { exact: true }).fill('Eve');
  await app.page.getByRole('option', { name: 'Somebody new called Eve' }).click();
  await app.keys('Enter');
  await editName(app, 'Edd', 'Ed');
  await expect(app.page.getByText('Ed is entered already')).toBeVisible();
  await app.button('Another person').click();
  await expect(entrants(app)).toHaveText(['Ann', 'Ed', 'Ed (2)', 'Eve (2)']);

  await night.act({ type: 'start' });
  const [{ matches }] = await night.ask('tournament.schedule');
  const { id, sides } = matches.find((one) => one.sides.some(({ name }) => name === 'Ann'));
  const scores = sides.map(({ entrant }) => ({ entrant, score: entrant }));
  await night.act({ type: 'score', match: id, game: 0, scores });
  await tab(app, 'Entrants');
  await editName(app, 'Ann', 'Annie');
  await expect(app.page.getByText('Ann is in Records already: 1 game')).toBeVisible();
  await app.button('It was somebody else').click();
  await expect(entrants(app)).toHaveText(['Annie', 'Ed', 'Ed (2)', 'Eve (2)']);
});

test('the two of a pair change places with no question', async ({ launch }) => {
  const app = await launch();
  const night = await Organiser.at(app);
  await night.create({ kind: 'round-robin' }, ['Ann & Bob', 'Cy & Dot'], 1, { pairs: true });
  await show(app, night);
  await app.button('Edit Ann & Bob').click();
  await dialog(app).getByLabel('Name', { exact: true }).fill('Bob');
  await dialog(app).getByLabel('Partner').fill('Ann');
  await app.keys('Enter');
  await expect(entrants(app)).toHaveText(['Bob & Ann', 'Cy & Dot']);
});

test('a long name in a pair is whole, with the number of a namesake', async ({ launch }) => {
  const app = await launch();
  const night = await Organiser.at(app);
  const long = 'Christopher Wolstenholme-Smythe';
  const pairs = [`${long} & Ann Ashby`, `${long} & Bob Eastwood`, 'Cy Bell & Dot Dunn', 'Eve & Jo'];
  await night.create({ kind: 'single-elimination' }, pairs, 1, { pairs: true });
  await night.act({ type: 'start' });
  await show(app, night);
  await tab(app, 'Draw');

  await app.page.getByText(`${long} (2)`).first().waitFor();
  const seen = await sightings(app.page, [`${long} (2)`], { scrolls: true });
  expect(new Set(seen.map(({ cut }) => cut))).toEqual(new Set([false]));
});

test('a champion is disqualified, and reinstated', async ({ launch, openPhone }) => {
  const app = await launch([], LOOPBACK);
  const { page } = app;
  const night = await Organiser.at(app);
  await night.create({ kind: 'round-robin' }, ['Ann', 'Bob', 'Cy'], 1);
  await night.act({ type: 'start' });
  await playLeague(night);
  await show(app, night);
  const { phone, tv } = await openRoom(app, openPhone);

  await tab(app, 'Entrants');
  await app.button('Disqualify Ann').click();
  await expect(dialog(app)).toContainText(
    'placed last, whatever they have won, with no title and no season points',
  );
  await expect(dialog(app)).toContainText('Bob becomes the champion');
  await app.passesAxe();
  await confirm(app, 'Disqualify');
  await tab(app, 'Standings');
  await expect(page.getByRole('rowheader')).toHaveText(['Bob', 'Cy', /^Ann\s*disqualified/]);
  await tab(app, 'Champion');
  for (const window of [app, tv, phone]) {
    await expect(champion(window).getByRole('heading')).toHaveText('Bob');
  }
  for (const window of [app, tv]) await expect(champion(window)).toContainText('Disqualified: Ann');
  for (const window of [app, phone]) {
    const places = window.page.getByRole('list', { name: 'Final places' }).getByRole('listitem');
    await expect(places.last()).toHaveText(/3\s*Ann\s*disqualified/);
  }
  await expect(await seasonRows(app)).toHaveText([/^1Bob\d11/, /^2Cy/, /^3Ann0\d0/]);

  await show(app, night);
  await tab(app, 'Entrants');
  await app.button('Reinstate Ann').click();
  await confirm(app, 'Reinstate');
  await expect(champion(tv).getByRole('heading')).toHaveText('Ann');
  await expect(await seasonRows(app)).toHaveText(['1Ann3111', '2Bob2102', '3Cy1103']);
  expect([...phone.errors, ...tv.errors]).toEqual([]);
});
