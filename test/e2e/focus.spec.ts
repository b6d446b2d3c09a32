// Where the focus goes when its control has gone.
import { STANDARD } from '../../electron/core/game/rules.ts';
import { expect, test } from '../support/app.ts';
import { storeManyGames } from '../support/many-games.ts';
import { dialog, follow, show, tab } from '../support/tournament-desk.ts';
import { names, Organiser } from '../support/tournament-night.ts';

test('the focus stays close by, and never falls to the page', async ({ launch, scratch }) => {
  const until = Date.now();
  await storeManyGames(scratch.file('data'), { games: 120, players: 4, regulars: 0.5, until });
  const app = await launch();
  const { page } = app;

  await test.step('a button is disabled', async () => {
    await follow(app, 'Records');
    await follow(app, 'History');
    await app.button('Older').click();
    await app.button('Newer').press('Enter');
    await expect(page.locator('.turner')).toBeFocused();
    await app.keys('Tab');
    await expect(app.button('Older')).toBeFocused();
    await expect(page.locator('.turner')).not.toHaveAttribute('tabindex');
  });

  const night = await Organiser.at(app);
  await test.step('a dialog goes with its opener, and a panel with its button', async () => {
    await night.create({ kind: 'single-elimination' }, names(16), 2);
    await show(app, night);
    await page.getByRole('button', { name: /^Table 2/ }).press('Enter');
    await dialog(app).getByRole('button', { name: 'Remove the table' }).press('Enter');
    await expect(page.getByRole('listitem').filter({ hasText: 'Table 1' })).toBeFocused();
    await app.button('Make the draw').press('Enter');
    await expect(page.locator('main .desk')).toBeFocused();
  });

  await test.step('a row leaves its list', async () => {
    const rows = page.getByRole('list', { name: 'Queue' }).getByRole('listitem');
    await rows.first().getByRole('button').focus();
    await night.typeResults(1);
    await expect(rows.first()).toBeFocused();
  });

  await test.step('a button goes once its question is answered', async () => {
    await tab(app, 'Entrants');
    const name = names(16)[9];
    await app.button(`Withdraw ${name}`).press('Enter');
    await dialog(app).getByRole('button', { name: 'Withdraw' }).press('Enter');
    await expect(page.getByRole('listitem').filter({ hasText: name })).toBeFocused();
    await night.ask('tournament.putAway');
  });

  await test.step('the arrow keys pass through a tab that has a form', async () => {
    await night.create({ kind: 'best-score' }, [], 1);
    await night.act({ type: 'start' });
    await show(app, night);
    await tab(app, 'Standings');
    await app.keys('ArrowLeft');
    await page.getByRole('combobox', { name: 'Name' }).waitFor();
    await app.keys('ArrowRight');
    await expect(page.getByRole('tab', { name: 'Standings' })).toBeFocused();
    await night.ask('tournament.putAway');
  });

  await test.step('the result takes the place of the game', async () => {
    const table = 'home';
    const game = { table, box: { kind: 'simulated' }, rules: STANDARD, seats: [{ name: 'Zed' }] };
    await app.call('table.start', game);
    await page.evaluate(() => (location.hash = '/table/home'));
    await page.getByRole('button', { name: /^Tile 1,/ }).focus();
    const play = { type: 'score', score: 12 };
    await app.call('table.command', { table, command: { type: 'play', play } });
    await page.getByRole('link', { name: 'Review' }).waitFor();
    await expect(page.locator('main:focus-within')).toHaveCount(1);
  });
});
