import { existsSync } from 'node:fs';
import { App, expect, test } from '../support/app.ts';
import { show } from '../support/tournament-desk.ts';
import { Organiser } from '../support/tournament-night.ts';

async function windowAfter({ electron }, open) {
  const [page] = await Promise.all([electron.waitForEvent('window'), open()]);
  return new App(electron, page);
}

const windowsOnShow = ({ electron }) =>
  electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()
      .sort((a, b) => a.id - b.id)
      .map((window) => window.isVisible()),
  );

test('the TV is drawn unseen while its button is pointed at, and keeps its window', async ({
  launch,
  scratch,
}) => {
  const app = await launch();
  const forHome = await windowAfter(app, () => app.button('Show on the TV').hover());
  expect(await windowsOnShow(app)).toEqual([true, false]);
  expect(existsSync(scratch.file('data/window/tv.json'))).toBe(false);

  const night = await Organiser.at(app);
  await night.create({ kind: 'single-elimination' }, ['Ann', 'Bob'], 1, { name: 'Autumn' });
  await app.page.mouse.move(0, 0);
  await show(app, night);
  await app.button(/^Phones/).focus();
  const tv = await windowAfter(app, () => app.page.keyboard.press('Shift+Tab'));
  await expect(tv.page.getByRole('heading', { level: 1 })).toHaveText('Autumn');
  await expect.poll(() => forHome.page.isClosed()).toBe(true);
  expect(await windowsOnShow(app)).toEqual([true, false]);

  await app.page.keyboard.press('Enter');
  await expect.poll(() => windowsOnShow(app)).toEqual([true, true]);

  await night.create({ kind: 'single-elimination' }, ['Cy', 'Dot'], 1, { name: 'Winter' });
  await night.showOnTv();
  await expect(tv.page.getByRole('heading', { level: 1 })).toHaveText('Winter');
  await expect(tv.page.getByText('Ann')).toHaveCount(0);
  await app.call('window.showOnTv', { tournament: null });
  await expect(tv.page.getByText('The next game will be shown here')).toBeVisible();
  expect(await windowsOnShow(app)).toEqual([true, true]);
  expect(tv.errors).toEqual([]);
});
