import { expect, test } from '../support/phones.ts';
import { headerFor } from '../support/journal-entries.ts';
import { storeScenes, turns } from '../support/record-scenes.ts';
import {
  card,
  confirm,
  dialog,
  follow,
  playLeague,
  score,
  seasonOfAll,
  show,
  tab,
} from '../support/tournament-desk.ts';
import { LOOPBACK, Organiser, tvAfter } from '../support/tournament-night.ts';
import { linkAtDesk, phoneTab } from '../support/tournament-phones.ts';
import { sightings } from '../support/whole-names.ts';

const entrants = (app) => app.page.getByRole('list', { name: 'Entrants' }).locator('.name');
const players = (app) => app.page.getByRole('list', { name: 'Players' }).locator('strong');
const champion = ({ page }) => page.getByRole('region', { name: 'Champion' });

async function editName(app, entrant, name) {
  await app.button(`Edit ${entrant}`).click();
  await dialog(app).getByLabel('Name', { exact: true }).fill(name);
  await app.keys('Enter');
}

async function enterName(app, name) {
  await app.page.getByLabel('Name', { exact: true }).fill(name);
  await app.keys('Enter');
}

async function openRoom(app, openPhone) {
  const phone = await openPhone(await linkAtDesk(app));
  await phoneTab(phone, /Tables|Champion/);
  return { phone, tv: await tvAfter(app, () => app.button('TV').click()) };
}

async function seasonRows(app) {
  await follow(app, 'Tournaments');
  if ((await app.call('seasons.list')).length === 0) await seasonOfAll(app);
  else await follow(app, 'Season table');
  return app.page.locator('tbody tr');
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

test('a repeated name brings a question, and a latecomer is removed without trace', async ({
  launch,
}) => {
  const app = await launch();
  const { page } = app;
  const night = await Organiser.at(app);
  await night.create({ kind: 'round-robin' }, ['Ann', 'Bob', 'Eve'], 1);
  await show(app, night);

  await enterName(app, 'eve');
  await expect(page.getByRole('alert')).toContainText('eve is entered already');
  await app.passesAxe();
  await app.button('Change what was typed').click();
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('eve');
  await app.keys('Enter');
  await app.button('The same person').click();
  await app.button('Make the draw').click();
  await tab(app, 'Entrants');
  await expect(entrants(app)).toHaveText(['Ann', 'Bob', 'Eve']);

  await enterName(app, 'Eve');
  await app.button('Another person').click();
  await expect(entrants(app)).toHaveText(['Ann', 'Bob', 'Eve', 'Eve (2)']);
  await app.button('Remove Eve (2)').click();
  await expect(dialog(app)).toContainText('as if they had never entered');
  await confirm(app, 'Remove');
  await expect(page.getByText('Eve (2) has been removed.')).toBeVisible();
  await expect(entrants(app)).toHaveText(['Ann', 'Bob', 'Eve']);

  await enterName(app, 'Zed');
  await app.button('Withdraw Zed').click();
  await confirm(app, 'Withdraw');
  await app.button('Bring back Zed').waitFor();
  await playLeague(night);
  await expect(page.getByRole('tab', { name: 'Champion' })).toBeVisible();
  await expect(app.button(/^Remove/)).toHaveCount(1);
  await app.button('Remove Zed').click();
  await confirm(app, 'Remove');
  await expect(entrants(app)).toHaveText(['Ann', 'Bob', 'Eve']);

  await expect(await seasonRows(app)).toHaveText(['1Ann3111', '2Bob2102', '3Eve1103']);
  await follow(app, 'Records');
  await follow(app, 'Players');
  await expect(players(app)).toHaveText(['Ann', 'Bob', 'Eve']);
});

test('a question about a repeated name waits, while the next names are typed', async ({
  launch,
}) => {
  const app = await launch();
  const { page } = app;
  const night = await Organiser.at(app);
  await night.create({ kind: 'round-robin' }, ['Eve', 'Νίκος'], 1);
  await show(app, night);
  await enterName(app, 'Eve');
  await expect(page.getByRole('alert')).toContainText('Eve is entered already');
  await page.keyboard.type('Mary Jo\nΝΙΚΟΣ\nDot\n');
  await expect(entrants(app)).toHaveText(['Eve', 'Νίκος', 'Mary Jo', 'Dot']);

  await app.button('Another person').first().click();
  await expect(entrants(app)).toHaveText(['Eve', 'Νίκος', 'Mary Jo', 'Dot', 'Eve (2)']);
  await expect(page.getByLabel('Name', { exact: true })).toBeFocused();
  await expect(app.button('Make the draw')).toBeDisabled();
  await page.keyboard.type('Ha');
  await app.button('Change what was typed').click();
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('ΝΙΚΟΣ');
  await expect(app.button('Make the draw')).toBeEnabled();

  await test.step('in pairs, where leaving tells who was left out', async () => {
    await night.create({ kind: 'round-robin' }, ['Dee & Ed'], 1, { pairs: true });
    await show(app, night);
    await expect(entrants(app)).toHaveText(['Dee & Ed']);
    await page.keyboard.type('Nat\nDee\nJo\nKim\n');
    await expect(entrants(app)).toHaveText(['Dee & Ed', 'Jo & Kim']);
    await page.getByRole('link', { name: 'Records' }).click();
    await expect(page.getByText('Left out: The pair Nat & Dee would enter Dee')).toBeVisible();
  });

  await test.step('on a charity board, after a score that is too high', async () => {
    await night.create({ kind: 'best-score' }, [], 1);
    await night.act({ type: 'start' });
    await show(app, night);
    await page.getByPlaceholder('Who is having a go?').fill('Pam');
    await app.keys('Tab', '5', '4', 'Enter');
    await expect(page.getByText('No go was added for Pam. 54')).toBeVisible();
    await page.keyboard.type('Tom');
    await app.keys('Tab', '9', 'Enter');
    await expect(page.getByText('Tom scored 9.')).toBeVisible();
    await app.button('Change what was typed').click();
    await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Pam');
    await expect(page.getByLabel('Score', { exact: true })).toHaveValue('54');
  });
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
