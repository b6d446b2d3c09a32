// Parts of the organiser's screen.
export const card = (app, index) => app.page.getByRole('article', { name: `Table ${index + 1}` });
export const tab = (app, name) => app.page.getByRole('tab', { name }).click();
export const dialog = (app) => app.page.getByRole('dialog');
export const confirm = (app, name) =>
  dialog(app).getByRole('button', { name, exact: true }).click();
export const follow = (app, name) => app.page.getByRole('link', { name }).first().click();
export const show = (app, { id }) =>
  app.page.evaluate((id) => (location.hash = `/tournaments/${id}`), id);

/** Ends the turn at a table with a typed score. */
export const score = (app, table, score) =>
  app.call('table.command', { table, command: { type: 'play', play: { type: 'score', score } } });

/** Plays a league out by typing. Whoever entered earlier wins, 5 to 20. */
export async function playLeague(night) {
  for (;;) {
    const match = (await night.draw()).tables.find((table) => table.match)?.match;
    if (!match) return;
    const best = Math.min(...match.toThrow.map(({ entrant }) => entrant));
    const scores = match.toThrow.map(({ entrant }) => ({
      entrant,
      score: entrant === best ? 5 : 20,
    }));
    await night.act({ type: 'score', match: match.id, game: 0, scores });
  }
}

/** From the list of tournaments, makes a season that counts them all. */
export async function seasonOfAll(app) {
  await app.button('New league').click();
  await dialog(app).getByRole('radio', { name: 'Weekly events' }).check();
  await confirm(app, 'Next');
  const nights = app.page.getByRole('checkbox');
  await nights.first().waitFor();
  for (const night of await nights.all()) await night.check();
}

export const entrants = (app) => app.page.getByRole('list', { name: 'Entrants' }).locator('.name');
export const players = (app) => app.page.getByRole('list', { name: 'Players' }).locator('strong');

export async function seasonRows(app) {
  await follow(app, 'Tournaments');
  if ((await app.call('seasons.list')).length === 0) await seasonOfAll(app);
  else await follow(app, 'Season table');
  return app.page.locator('tbody tr');
}
