import { expect, test } from '../support/app.ts';
import { card, dialog, tab } from '../support/tournament-desk.ts';

test('pairs on ordinary boxes: house rules, check-in, a latecomer, a no-show and the queue', async ({
  launch,
}) => {
  const app = await launch();
  const { page } = app;
  const queue = page.getByRole('list', { name: 'Queue' }).getByRole('listitem');
  await page.getByRole('link', { name: 'Tournaments' }).click();
  await page.getByRole('link', { name: 'New tournament' }).click();
  await page.getByRole('radio', { name: /^Round robin/ }).check();
  await page.getByLabel('The draw is').selectOption('As listed');
  await page.getByLabel('Play in pairs').selectOption('Yes');
  await page.getByLabel('Check in at the door').selectOption('Yes');
  await page.getByRole('link', { name: 'House rules' }).click();
  await page.getByRole('radio', { name: 'Twelve', exact: true }).check();
  await page.locator('button.submit').click();
  await expect(page.getByText('Start with all 12 tiles open')).toBeVisible();
  await page.getByLabel('Boxes').selectOption('1');
  await app.button('On to the names').dblclick();

  await page.getByLabel('Name', { exact: true }).evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', '1. Ann & Bob\n2. Cy and Dot\n3. Eve / Ann\n4. Gus & Ivy\n');
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(dialog(app)).toContainText('Ann is listed 2 times');
  await app.passesAxe();
  await app.button('Add 4 entrants').click();
  await expect(page.getByRole('dialog', { name: 'Ann would be entered twice' })).toBeVisible();
  await app.button('Another person').click();
  await expect(dialog(app)).toHaveCount(0);
  await page.getByLabel('Name', { exact: true }).fill('Zed');
  await page.getByLabel('Partner').fill('Yan');
  await app.keys('Enter');
  await app.button('Remove Zed').dblclick({ delay: 100 });
  await app.button('Check in the other 4').click();
  await app.button('Here: Gus & Ivy').click();
  await expect(page.getByLabel('Estimate')).toContainText('3 games');
  await app.button('Make the draw').dblclick({ delay: 100 });
  await expect(page.getByRole('article')).toHaveCount(1);

  await tab(app, 'Entrants');
  await app.button('Here: Gus & Ivy').click();
  await expect(page.getByText(/^Gus & Ivy plays .* in match/)).toBeVisible();
  await tab(app, 'Tables');
  await expect(page.getByText('Round robin · 4 pairs')).toBeVisible();
  await app.button('Type the scores').click();
  await app.keys('6', '0', 'Tab', '6', '0', 'Enter');
  await expect(dialog(app).getByRole('alert')).toContainText('The scores are level');
  await app.keys('Backspace', 'Enter');
  await expect(card(app, 0)).toContainText(/Last: .* beat .*, 6 to 60/);

  await app.button('Type the scores').click();
  await app.button('No-show').click();
  await dialog(app).getByRole('checkbox').first().check();
  await app.button('Record the no-show').click();
  await expect(card(app, 0)).toContainText('had a walkover');

  await queue.first().getByRole('button').first().click();
  await app.button('Hold').click();
  await expect(queue.first()).toContainText('Held');
  await app.button('Add a table').click();
  await app.button('Type the scores').first().click();
  await app.button('Take off').click();
  await expect(page.getByText('Held', { exact: true })).toHaveCount(2);
  await tab(app, 'Matches');
  await app.passesAxe();
  await tab(app, 'Standings');
  await expect(page.getByRole('rowheader', { name: 'Eve & Ann (2)' })).toBeVisible();
  await app.passesAxe();

  await app.button('More about this tournament').click();
  await page.getByRole('menuitem', { name: 'Put away' }).click();
  await page.getByRole('link', { name: /Unfinished/ }).click();
  await app.button('Carry on').waitFor();
  await app.passesAxe();
  await app.button('Carry on').click();
  await expect(page.getByRole('article')).toHaveCount(2);

  await page.getByRole('link', { name: 'Tournaments' }).click();
  await app.button(/^Delete/).click();
  await dialog(app).getByRole('button', { name: 'Delete' }).click();
  await app.says('From a sign-up sheet to a champion');
});
