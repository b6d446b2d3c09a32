import { PRESETS, STANDARD } from '../../electron/core/game/rules.ts';
import { answerDialogs } from '../features/boxes/walk-guide.ts';
import { expect, test, type App } from '../support/app.ts';

const table = 'home';
const follow = (app: App, name: string) =>
  app.page.getByRole('link', { name, exact: true }).click();

function seated(app: App, ...names: string[]) {
  const fields = app.page.getByRole('combobox', { name: /^Name of player/ });
  const values = () => fields.evaluateAll((all) => all.map((field) => field.value));
  return expect.poll(values).toEqual(names);
}

async function scores(app: App, ...list: number[]) {
  for (const score of list)
    await app.call('table.command', {
      table,
      command: { type: 'play', play: { type: 'score', score } },
    });
}

async function playGame(app: App, names: string[], ...list: number[]) {
  const seats = names.map((name) => ({ name }));
  await app.call('table.start', { table, box: { kind: 'plain' }, rules: STANDARD, seats });
  await scores(app, ...list);
  await app.call('table.clear', { table });
}

async function idOf(app: App, prefix: string) {
  const [{ id }] = await app.call('players.suggest', { prefix });
  return id;
}

test('two saved sets of equal rules are told apart', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  const name = page.getByLabel('Name for these rules');
  const rules = (title: string) => page.getByRole('radio', { name: title, exact: true });
  const saved = async () => (await app.call('rules.list')).filter(({ house }) => house);
  async function playBy(title: string) {
    await rules(title).check();
    await app.button('Score an ordinary box').click();
    await expect(page.getByRole('banner')).toContainText(title);
    await scores(app, 4, 9);
    await app.button('New game').click();
    await expect(rules(title)).toBeChecked();
  }

  await playBy('Standard');
  await follow(app, 'House rules');
  await name.fill('Friday');
  await app.button('Save and use').click();
  await expect(rules('Friday')).toBeChecked();
  await follow(app, 'House rules');
  await expect(name).toHaveValue('Friday');
  await app.button('Save as new').click();
  await expect(page.getByLabel('Notice')).toContainText('Choose another name');
  await name.fill('Saturday');
  await app.passesAxe();
  await app.button('Save as new').click();
  await expect(rules('Saturday')).toBeChecked();
  await playBy('Friday');
  await playBy('Saturday');

  await test.step('the one that is chosen is the one that is deleted', async () => {
    await rules('Friday').check();
    await follow(app, 'House rules');
    await expect(name).toHaveValue('Friday');
    await app.button('Delete these rules').click();
    await expect(page.getByRole('dialog')).toContainText('Delete “Friday”?');
    await app.button(/^Delete$/).click();
    await expect(rules('Standard')).toBeChecked();
    expect(await saved()).toMatchObject([{ title: 'Saturday' }]);
  });

  await test.step('an edit is saved under the same id', async () => {
    const [{ id }] = await saved();
    await rules('Saturday').check();
    await follow(app, 'House rules');
    await expect(name).toHaveValue('Saturday');
    await rules('Twelve').check();
    await name.fill('Sunday');
    await app.button('Save and use').click();
    await expect(rules('Sunday')).toBeChecked();
    expect(await saved()).toMatchObject([{ id, title: 'Sunday', rules: { tiles: 12 } }]);
  });

  const { games } = await app.call('records.history', {});
  expect(games.map(({ rulesTitle }) => rulesTitle)).toEqual(['Saturday', 'Friday', 'Standard']);
});

test('undo takes a latecomer away, and leaves the move before', async ({ launch }) => {
  const app = await launch(['--players', 'Ann,Bob']);
  const { page } = app;
  await follow(app, 'Shutbox');
  await app.button('Add a computer').click();
  await app.button('Score an ordinary box').click();
  await app.says('Ann to roll');
  await app.keys('4', '4', '8');
  await expect(app.tile(8)).toHaveAccessibleName(/shut/);
  await app.scorer('Add a latecomer');
  await page.getByRole('combobox', { name: 'Name' }).fill('Cy');
  await app.keys('Enter');
  await expect(page.getByLabel('Scores')).toContainText('Cy');
  await follow(app, 'Shutbox');
  await seated(app, 'Ann', 'Bob', 'Cy');

  await follow(app, 'Back to it');
  await app.button(/^Undo/).click();
  await expect(page.getByLabel('Scores')).not.toContainText('Cy');
  await app.says('Ann to roll');
  await expect(app.tile(8)).toHaveAccessibleName(/shut/);
  await follow(app, 'Shutbox');
  await seated(app, 'Ann', 'Bob');
  await expect(page.getByLabel('Level of computer player 3')).toBeVisible();
  expect(await app.call('players.suggest', { prefix: 'Cy' })).toEqual([]);
});

test('the seats follow their players, and namesakes are told apart', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  const seat = (number: number) => page.getByLabel(`Name of player ${number}`);
  await playGame(app, ['Eve', 'Di'], 3, 8);
  await playGame(app, ['Eve', 'Robert'], 3, 8);
  await playGame(app, ['Evie', 'Bob', 'Cy'], 3, 8, 9);
  await seated(app, 'Evie', 'Bob', 'Cy');
  await app.button('Add a player').click();
  await seat(4).fill('D');
  await page.getByRole('option', { name: 'Di' }).click();
  await app.button('Add a player').click();
  await seat(5).fill('Newcomer');

  const [eve, evie] = [await idOf(app, 'Eve'), await idOf(app, 'Evie')];
  await app.call('players.rename', { player: evie, name: 'Eve', keepApart: true });
  await app.call('players.rename', { player: await idOf(app, 'Di'), name: 'Diana' });
  await seated(app, 'Eve (2)', 'Bob', 'Cy', 'Diana', 'Newcomer');
  await app.call('players.merge', { player: await idOf(app, 'Bob'), into: await idOf(app, 'Rob') });
  await seated(app, 'Eve (2)', 'Robert', 'Cy', 'Diana', 'Newcomer');
  await app.call('players.delete', { player: await idOf(app, 'Cy') });
  await seated(app, 'Eve (2)', 'Robert', 'Diana', 'Newcomer');

  await seat(2).fill('Eve');
  await expect(page.getByRole('option', { name: /^Eve/ })).toHaveText([
    /Eve\s*2 games, last played/,
  ]);
  await app.keys('ArrowDown', 'Enter');
  await app.button('Score an ordinary box').click();
  await app.says('Eve (2) to roll');
  await scores(app, 1, 2, 3, 4);
  await app.says('Eve (2) wins');
  const games = async (player) => (await app.call('players.describe', { player })).games;
  await expect.poll(() => Promise.all([games(eve), games(evie)])).toEqual([3, 2]);
  await app.button('New game').click();
  await seated(app, 'Eve (2)', 'Eve', 'Diana', 'Newcomer');

  await seat(4).fill('diana');
  await page.getByRole('option', { name: 'Somebody new called Diana' }).click();
  await app.passesAxe();
  await app.button('Score an ordinary box').dblclick();
  await scores(app, 2, 3, 4, 1);
  await app.says('Diana (2) wins');
  await app.button('New game').click();
  await seated(app, 'Eve (2)', 'Eve', 'Diana', 'Diana (2)');
});

test('a restore brings back the seats, for play and for practice', async ({ launch, scratch }) => {
  const app = await launch();
  async function practise(name: string) {
    const game = { box: { kind: 'plain' }, rules: STANDARD, seats: [{ name }], hints: 'off' };
    await app.call('practice.start', game);
    await app.call('table.clear', { table });
  }
  await practise('Flo');
  await playGame(app, ['Ann', 'Bob'], 3, 8);
  await answerDialogs(app, scratch.file('backup.db'));
  const path = await app.call('records.save', { format: 'backup' });

  await playGame(app, ['Cy', 'Ann', 'Di'], 3, 8, 9);
  await practise('Gus');
  await seated(app, 'Cy', 'Ann', 'Di');
  await follow(app, 'Practice');
  await seated(app, 'Gus');

  await app.call('records.restore', { path });
  await seated(app, 'Flo');
  await follow(app, 'Play');
  await seated(app, 'Ann', 'Bob');
});

test('teams finish in order with their totals, and an unequal rematch is refused', async ({
  launch,
}) => {
  const app = await launch();
  const { page } = app;
  const seats = ['Ann', 'Bob', 'Cy', 'Di'].map((name) => ({ name }));
  await app.call('table.start', { table, box: { kind: 'plain' }, rules: PRESETS.teams, seats });
  await follow(app, 'Back to it');
  await scores(app, 20, 7, 5, 9);
  await expect(page.getByRole('rowheader')).toHaveText([/Bob/, /Di/, /Ann|Cy/, /Ann|Cy/]);
  const totals = page.getByRole('list', { name: 'Team totals' }).getByRole('listitem');
  await expect(totals).toHaveText([/Bob’s team\s*16/, /Ann’s team\s*25/]);
  await app.passesAxe();

  await app.call('players.delete', { player: await idOf(app, 'Cy') });
  await app.button('Rematch').click();
  await expect(page.getByLabel('Notice')).toContainText('Not everyone is still here');
  await expect(totals).toHaveCount(2);
});

test('the manual opens at the screen’s page, is searched by keyboard, and leaves the screen as it was', async ({
  launch,
}) => {
  const app = await launch();
  const { page } = app;
  const manual = page.getByRole('dialog', { name: 'Manual' });
  await follow(app, 'Boxes');
  await follow(app, 'Build a box');
  const picture = manual.getByRole('img').first();
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await page.keyboard.type('buchholz');
  await app.keys('Enter');
  await expect(manual.locator('[data-heading]:focus')).toBeInViewport();
  await expect(manual.getByRole('article')).toContainText('Buchholz');
  await app.button('Back').click();
  await expect(manual.getByRole('searchbox')).toHaveValue('buchholz');
  await app.button('Close').click();

  await follow(app, 'Practice');
  await page.waitForURL(/#\/practice$/);
  const choose = ({ Menu }) => {
    const help = Menu.getApplicationMenu()?.items.at(-1).submenu.items;
    return help?.find(({ label }) => label === 'Shutbox Manual')?.click() ?? Boolean(help);
  };
  await expect.poll(() => app.electron.evaluate(choose)).toBe(true);
  await expect(manual.locator('[aria-current]')).toHaveText(/Practi[cs]e/);
  await manual.locator('[data-heading]').last().scrollIntoViewIfNeeded();
  await manual.locator('[aria-current]').click();
  await expect(manual.locator('[data-heading]').first()).toBeInViewport();
  await app.keys('Escape');
  await expect(manual).toHaveCount(0);
  expect(page.url()).toMatch(/#\/practice$/);
});

test('a box that is new becomes the user’s own, but --rules stands', async ({ launch, plugIn }) => {
  const box = await plugIn({ tileCount: 12 });
  const app = await launch(['--port', box.path, '--rules', 'standard']);
  await expect(app.page.getByLabel('Your box')).toHaveValue('twelve');
  await app.button('Play on your wired box').click();
  await app.says(/to roll/);
  await expect(app.page.getByLabel(/^Tile \d+, /)).toHaveCount(9);
});

test('names that are typed one after another each get a seat, and leave none empty', async ({
  launch,
}) => {
  const { page } = await launch();
  await page.getByLabel('Name of player 1').focus();
  await page.keyboard.type('Ann\nBob\nCy Dunn\nDot\n');
  const seats = await page.getByLabel(/^Name of player/).all();
  const typed = await Promise.all(seats.map((seat) => seat.inputValue()));
  expect(typed).toEqual(['Ann', 'Bob', 'Cy Dunn', 'Dot']);

  await page.keyboard.press('Enter', { delay: 50 });
  await expect(page.getByLabel('Name of player 5')).toBeFocused();
});
