import { expect, test } from '../support/app.ts';
import {
  confirm,
  dialog,
  entrants,
  follow,
  players,
  playLeague,
  seasonRows,
  show,
  tab,
} from '../support/tournament-desk.ts';
import { Organiser } from '../support/tournament-night.ts';

async function enterName(app, name) {
  await app.page.getByLabel('Name', { exact: true }).fill(name);
  await app.keys('Enter');
}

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
