import { expect, test } from '../support/app.ts';
import { show } from '../support/tournament-desk.ts';
import { names, Organiser } from '../support/tournament-night.ts';

test('240 entrants are all within reach, though few are drawn', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  const people = names(240);
  const night = await Organiser.at(app);
  await night.create({ kind: 'single-elimination' }, people, 2);
  await show(app, night);
  const list = page.getByRole('list', { name: 'Entrants' });
  const row = (name) => list.getByText(name, { exact: true });
  await expect(row(people[0])).toBeInViewport();
  expect(await list.getByRole('listitem').count()).toBeLessThan(60);

  await test.step('by the wheel', async () => {
    await list.hover();
    const { height } = await list.getByRole('listitem').first().boundingBox();
    await page.mouse.wheel(0, 120.5 * height);
    await expect(row(people[121])).toBeInViewport();
    await expect(row(people[118])).not.toBeInViewport();
  });

  await test.step('in the same place, after the window has grown and shrunk', async () => {
    for (const [width, height] of [
      [1920, 1080],
      [1366, 768],
    ]) {
      await app.resize(width, height);
      await expect(row(people[121])).toBeInViewport();
      await expect(row(people[118])).not.toBeInViewport();
    }
  });

  await test.step('by the keyboard, which stays in place when a row is removed', async () => {
    await page.getByLabel('Find a name').focus();
    await app.keys('Tab', 'Tab');
    await expect(app.button(`Edit ${people[120]}`)).toBeFocused();
    for (const name of people.slice(121, 162)) {
      await app.keys('Tab', 'Tab');
      await expect(app.button(`Edit ${name}`)).toBeFocused();
    }
    await app.keys('Tab', 'Enter');
    await expect(row(people[161])).toHaveCount(0);
    await expect(app.button(`Edit ${people[162]}`)).toBeFocused();
  });

  await test.step('by a search from far down, and as a new name', async () => {
    await page.getByLabel('Find a name').fill('Ann');
    await expect(row(people[0])).toBeInViewport();
    await page.getByLabel('Find a name').fill(people[131]);
    await expect(list.locator('.name')).toHaveText([people[131]]);
    await page.getByLabel('Name', { exact: true }).fill('Zed');
    await app.keys('Enter');
    await expect(row('Zed')).toBeInViewport();
  });
});
