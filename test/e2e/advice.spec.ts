import { STANDARD } from '../../electron/core/game/rules.ts';
import { expect, test } from '../support/app.ts';
import { dialog, follow, score, show, tab } from '../support/tournament-desk.ts';
import { Organiser } from '../support/tournament-night.ts';

const table = 'home';
const GAME = {
  table,
  box: { kind: 'plain' },
  rules: STANDARD,
  seats: [{ name: 'Ann' }, { name: 'Bob' }],
};

test('a box that is not set up leads to the guide, before a game and in one', async ({
  launch,
  plugIn,
}) => {
  const { path } = await plugIn({ id: 'NEW1', setUp: 'fresh', features: [] });
  const app = await launch();
  await app.call('boxes.choose', { table, path });
  await app.button('Set up your wired box').click();
  await app.says(/choose its port/);

  await app.call('table.start', GAME);
  await app.call('boxes.choose', { table, path });
  await app.page.evaluate(() => (location.hash = '/table/home'));
  await expect(app.page.getByText('This box is not set up yet')).toBeVisible();
  await follow(app, 'Set the box up');
  await app.button('Next').click();
  await expect(app.page.getByLabel('Name of the box')).toBeVisible();
  await expect(app.page.getByRole('alert')).toHaveCount(0);
});

test('a correction that changes the winner says so', async ({ launch }) => {
  const app = await launch();
  await app.call('table.start', GAME);
  for (const points of [3, 20]) await score(app, table, points);
  await app.page.evaluate(() => (location.hash = '/table/home'));
  await app.button('Correct…').click();
  await app.button('Correct: Ann’s score of 3').click();
  await app.keys('3', '0', 'Enter');
  await expect(dialog(app)).toContainText('The result has changed from “Ann wins” to: Bob wins');
  await app.keys('Escape');

  const night = await Organiser.at(app);
  await night.create({ kind: 'single-elimination' }, ['Cy', 'Dot', 'Ed', 'Flo'], 1);
  await night.act({ type: 'start' });
  const { match } = (await night.draw()).tables[0];
  const scores = match.toThrow.map(({ entrant }, seat) => ({ entrant, score: 5 + 10 * seat }));
  await night.act({ type: 'score', match: match.id, game: 0, scores });
  const [first, second] = match.toThrow.map(({ name }) => name);
  await show(app, night);
  await tab(app, 'Draw');
  await app.button(new RegExp(`${first}.*5`)).click();
  await dialog(app).getByRole('spinbutton', { name: first }).fill('25');
  await app.keys('Enter');
  await expect(
    app.page.getByText(`The result of match 1 has changed: ${second} beat ${first}, 15 to 25.`),
  ).toBeVisible();
});
