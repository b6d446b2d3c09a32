// What an unsteady hand does: double clicks, held keys, stray clicks and second thoughts.
import { readFileSync } from 'node:fs';
import { STANDARD } from '../../electron/core/game/rules.ts';
import { expect, test, type App } from '../support/app.ts';
import { headerFor } from '../support/journal-entries.ts';
import { storeScenes } from '../support/record-scenes.ts';

const table = 'home';
const follow = (app: App, name: string | RegExp) =>
  app.page.getByRole('link', { name }).first().click();
const score = (app: App, score: number) =>
  app.call('table.command', { table, command: { type: 'play', play: { type: 'score', score } } });
const rolls = (app: App) => app.page.getByRole('button', { name: /^Correct: / });

/** Slow enough for the first click to have changed the screen. */
const twice = (control) => control.dblclick({ delay: 80 });

async function hold(app: App, key: string) {
  for (let repeat = 0; repeat < 5; repeat++) await app.page.keyboard.down(key);
  await app.page.keyboard.up(key);
}

test('slips at the table', async ({ launch, scratch }) => {
  const app = await launch();
  const { page } = app;
  const dialog = page.getByRole('dialog');
  const names = page.getByRole('combobox', { name: /^Name of player/ });

  await test.step('Add repeats, and Remove acts once and hands the focus on', async () => {
    await app.button('Add a player').click();
    for (const [seat, name] of ['Zed', 'Ann', 'Bob'].entries()) await names.nth(seat).fill(name);
    await twice(app.button('Remove player 1'));
    await expect(names).toHaveCount(2);
    await expect(names.first()).toHaveValue('Ann');
    await expect(names.first()).toBeFocused();
  });

  await test.step('a double click opens a dialog, and a click outside closes one to read', async () => {
    await twice(app.button('How to play'));
    await expect(dialog).toBeVisible();
    await page.mouse.click(5, 5);
    await expect(dialog).toBeHidden();
  });

  await test.step('a die, a tile and Undo take quick clicks', async () => {
    await app.button('Score an ordinary box').click();
    await expect(page).toHaveTitle('Game · Shutbox');
    await expect(page.locator('main')).toBeFocused();
    await twice(app.button('Die showing 4'));
    await app.says('Make 8');
    await twice(app.tile(5));
    await app.tile(8).click();
    await app.says('Ann to roll');
    await app.keys('1', '2');
    await app.says('Make 3');
    await twice(app.button(/^Undo/));
    await app.says('Make 8');
  });

  await test.step('a held Enter undoes one step', async () => {
    await twice(app.button('Redo'));
    await expect(rolls(app)).toHaveCount(2);
    await app.tabTo(app.button(/^Undo/));
    await hold(app, 'Enter');
    await app.says('Ann to roll');
    await app.keys('Control+y');
    await app.says('Make 3');
  });

  await test.step('a stray click leaves what was typed', async () => {
    await app.keys('s', '7');
    await page.mouse.click(5, 5);
    await expect(dialog.getByLabel('Score')).toHaveValue('7');
    await app.button('End the turn').click();
    await app.says('Bob to roll');
  });

  await test.step('a new game and a resumed one ask before they take the table', async () => {
    await follow(app, 'Shutbox');
    await app.button('Play on screen').click();
    await expect(dialog).toContainText('Ann, Bob');
    await app.passesAxe();
    await app.button('Set it aside').click();
    await app.says('Ann to roll');
    await score(app, 12);
    await follow(app, 'Shutbox');
    await app.button('Resume').click();
    await app.button('Cancel').click();
    await follow(app, 'Back to it');
  });

  await test.step('Roll keeps the focus, and raising the tiles rolls nothing', async () => {
    const load = (...nextThrow: number[]) =>
      app.call('table.simulator', { table, action: { type: 'load', nextThrow } });
    await app.keys('Control+z');
    await app.says('Ann to roll');
    await load(1, 1);
    await app.tabTo(app.button(/^Roll/));
    await app.keys('Enter');
    await app.says('Make 2');
    await expect(app.button(/^Roll/)).toBeFocused();
    await app.keys('2');
    await load(1, 1);
    await app.keys('Enter');
    await twice(app.button(/^Raise the tiles/));
    await app.says('Bob to roll');
    // Had the second click thrown the dice, this throw would come too late to count.
    await load(6, 6);
    await app.keys('Space');
    await app.says('Make 12');
    await expect(rolls(app).filter({ visible: true })).toHaveCount(3);
  });

  await test.step('undo in a fresh rematch goes back to the result', async () => {
    await score(app, 9);
    await app.button('Rematch').click();
    await app.says(/^Bob/);
    await expect(app.button('Rematch')).toBeHidden();
    await app.keys('Control+z');
    await app.says('Bob wins');
    await app.button('Rematch').click();
    await expect(app.button('Rematch')).toBeHidden();
    await app.button('Undo').click();
    await app.says('Bob wins');
  });

  await test.step('N takes the last roll back with Caps Lock on, and Ctrl+N does not', async () => {
    await app.call('practice.start', { rules: STANDARD, seats: [{ name: 'Cy' }], hints: 'off' });
    await app.call('practice.setUp', { open: [9] });
    await app.call('table.simulator', { table, action: { type: 'load', nextThrow: [1, 1] } });
    await app.keys('Space');
    await app.says('Cy scores 9');
    await app.keys('Control+n');
    await app.call('games.unfinished');
    await app.says('Cy scores 9');
    await app.keys('N');
    await app.says(/^Cy to roll/);
  });

  await test.step('a fault is logged once with its stack, and a refusal never', async () => {
    await app.keys('Control+z', 'Control+z', 'Control+z');
    await expect(page.getByLabel('Notice')).not.toBeEmpty();
    await page.evaluate(() => {
      for (const word of ['Recurring', 'Recurring', 'Last'])
        void Promise.reject(new TypeError(`${word} fault`));
    });
    const log = () => readFileSync(scratch.file('data/shutbox.log'), 'utf8');
    await expect(() => expect(log()).toContain('Last fault')).toPass();
    expect(log().match(/In a window: .*\s+at /g)).toHaveLength(2);
    // The log can be written before the page's own reports get here. They come before this reply.
    await page.evaluate(() => undefined);
    app.errors = app.errors.filter(
      (error) => !/(Recurring|Last) fault|nothing to undo/.test(error),
    );
  });
});

test('second thoughts away from the table', async ({ launch, scratch }) => {
  const turns = [4, 20].map((score) => ({ type: 'score', score }) as const);
  await storeScenes(
    scratch.file('data'),
    ...Array.from({ length: 25 }, () => [headerFor(['Ann', 'Bob'], { source: 'plain' }), turns]),
  );
  const app = await launch();
  const { page } = app;

  await test.step('a tournament’s house rules are its own', async () => {
    await follow(app, 'Tournaments');
    await follow(app, 'New tournament');
    await page.getByLabel('Boxes').selectOption('3');
    await follow(app, 'House rules');
    await page.getByRole('radio', { name: 'Twelve', exact: true }).check();
    await app.button('Use these rules').click();
    await expect(page.getByText('Start with all 12 tiles open')).toBeVisible();
    await expect(page.getByLabel('Boxes')).toHaveValue('3');
    await follow(app, 'House rules');
    await app.says('House rules');
    await follow(app, /^Play$/);
    await expect(page.getByRole('radio', { name: 'Standard' })).toBeChecked();
  });

  await test.step('the entrant list is whole again when its search box goes', async () => {
    const format = { kind: 'single-elimination' };
    const id = await app.call('tournaments.create', {
      settings: { name: 'Cup', format },
      tables: 1,
    });
    const entrants = [...'ABCDEFGHIJKLM'].map((letter) => ({ name: `Regular ${letter}` }));
    await app.call('tournament.act', { id, command: { type: 'enter', entrants } });
    await follow(app, 'Tournaments');
    await follow(app, /^Cup/);
    await page.getByLabel('Find a name').fill('r M');
    await app.button('Remove Regular M').click();
    const list = page.getByRole('list', { name: 'Entrants' });
    await expect(list.getByRole('listitem')).toHaveCount(12);
    await expect(list.locator(':focus')).toHaveCount(1);
  });

  await test.step('a double click on Next skips no step of the lesson', async () => {
    await follow(app, 'Practice');
    await page.getByLabel('Name of player 1').fill('Ann');
    await app.button('First lesson').click();
    await app.says('Roll the dice');
    await app.keys('Space');
    await twice(app.button(/^Next/));
    await expect(page.getByText(/· 2 of/)).toBeVisible();
  });

  await test.step('a player’s games keep their page when a game ends', async () => {
    await follow(app, 'Records');
    await follow(app, /^Ann/);
    await app.button('Older').click();
    await expect(page.getByText('Page 2')).toBeVisible();
    const seats = [{ name: 'Ann' }, { name: 'Bob' }];
    await app.call('table.start', { table, box: { kind: 'plain' }, rules: STANDARD, seats });
    for (const points of [3, 8]) await score(app, points);
    await expect(page.getByText('of 26 contests')).toBeVisible();
    await expect(page.getByText('Page 2')).toBeVisible();
  });

  await test.step('a new name reaches the practice seats', async () => {
    await app.button('Rename').click();
    await page.getByLabel('New name').fill('Anne');
    await app.keys('Enter');
    await app.says('Anne');
    await follow(app, 'Practice');
    await expect(page.getByLabel('Name of player 1')).toHaveValue('Anne');
  });

  await test.step('a late reply leaves the user where they have gone', async () => {
    await app.button('Practise on screen').evaluate((button: HTMLElement) => {
      button.click();
      location.hash = '/boxes';
    });
    await app.says('Your boxes');
    await expect(page.getByText('On screen', { exact: true })).toBeVisible();
    await app.call('games.unfinished');
    await expect(page).toHaveTitle('Boxes · Shutbox');
  });
});
