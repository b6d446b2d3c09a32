import { STANDARD } from '../../electron/core/game/rules.ts';
import { expect, test } from '../support/app.ts';
import { card, dialog, score, show, tab } from '../support/tournament-desk.ts';
import { Organiser } from '../support/tournament-night.ts';

test('pairs: the Ready panel names the rules and a missing partner, and finished scores are filled in', async ({
  launch,
}) => {
  const app = await launch();
  const { page } = app;
  const night = await Organiser.at(app);
  const rules = { ...STANDARD, misflip: 'ends-turn' };
  const rulesId = await app.call('rules.save', { title: 'Lion rules', rules });
  const [table] = await night.create({ kind: 'single-elimination' }, [], 1, {
    pairs: true,
    rules,
    rulesId,
  });
  await night.act({ type: 'enter', entrants: [{ name: 'Ann', partner: 'Bob' }] });
  await show(app, night);
  const ready = page.getByRole('region', { name: 'Ready?' });
  await expect(ready).toContainText('Lion rules');
  await page.getByLabel('Name', { exact: true }).fill('Cy');
  await app.keys('Enter', 'Enter');
  await expect(ready).toContainText('Cy needs a partner');
  await expect(app.button('Make the draw')).toBeDisabled();

  await night.act({ type: 'edit-entrant', entrant: 2, name: 'Cy', partner: 'Dot' });
  await app.button('Make the draw').click();
  await expect(card(app, 0)).toContainText('throws first');
  for (const turn of [10, 20, 5]) await score(app, table, turn);
  await expect(card(app, 0)).toContainText('Dot to roll');
  await app.button('Type the scores').click();
  await expect(dialog(app).getByLabel('Ann & Bob')).toHaveValue('15');
  await expect(dialog(app).getByLabel('Cy & Dot')).toHaveValue('');
  await app.keys('3', '0', 'Enter');
  await expect(page.getByRole('region', { name: 'Champion' })).toContainText('Ann & Bob');
  await tab(app, 'Entrants');
  await expect(app.button('Edit Ann')).toBeVisible();
  await expect(app.button('Add a latecomer')).toBeHidden();
});

test('names are found without their accents', async ({ launch }) => {
  const app = await launch();
  const night = await Organiser.at(app);
  const others = Array.from({ length: 13 }, (_, index) => `Guest ${index}`);
  await night.create({ kind: 'round-robin' }, ['Éloïse', ...others], 1);
  await night.act({ type: 'start' });
  const { page } = app;
  await show(app, night);
  await tab(app, 'Matches');
  await page.getByLabel('Find a name').fill('eloise');
  await expect(app.button(/Éloïse/)).toHaveCount(13);
  await tab(app, 'Entrants');
  await page.getByLabel('Find a name').fill('eloise');
  await expect(page.getByRole('list', { name: 'Entrants' }).getByRole('listitem')).toHaveCount(1);
  await page.getByLabel('Find a name').fill('zz');
  await expect(page.getByText('Nobody of that name has entered.')).toBeVisible();
});
