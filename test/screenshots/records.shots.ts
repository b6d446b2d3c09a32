import { test, type App } from '../support/app.ts';
import { storeManyGames } from '../support/many-games.ts';
import { dispute, marathon, storeScenes } from '../support/record-scenes.ts';
import { shoot } from './shoot.ts';

const LONG_NAME = 'Maximilian Featherstonehaugh-Cholmondeley the Younger';

const follow = (app: App, name: string | RegExp) =>
  app.page.getByRole('link', { name }).first().click();

test('the records of a busy pub', async ({ launch, scratch }) => {
  const now = Date.now();
  const crowd = { games: 4000, players: 30, regulars: 0.4, until: now - 600_000, days: 300 };
  await storeManyGames(scratch.file('data'), crowd);
  await storeScenes(scratch.file('data'), marathon(now - 1000), dispute([LONG_NAME, 'Ann'], now));
  const app = await launch();

  await follow(app, 'Records');
  await app.page.getByLabel('All time').click();
  await shoot(app, 'leaderboard');
  await app.page.getByLabel('All rules').click();
  await shoot(app, 'leaderboard-all-rules');
  await follow(app, 'Ann');
  await shoot(app, 'player');
  await app.page.getByRole('table', { name: 'Head to head' }).scrollIntoViewIfNeeded();
  await shoot(app, 'player-rivals');
  await app.button('Merge').click();
  await shoot(app, 'player-merge');
  await app.keys('Escape');

  await follow(app, 'History');
  await shoot(app, 'history');
  await follow(app, /Maximilian/);
  await app.button('Next ruling').click();
  await shoot(app, 'replay');
  await app.button(/^Back$/).click();
  await follow(app, /60 more/);
  await app.page.getByRole('slider').fill('9000');
  await shoot(app, 'replay-crowd');
  await app.button(/^Back$/).click();

  await follow(app, 'Players');
  await shoot(app, 'players');
  await follow(app, 'Data');
  await shoot(app, 'data');
  await app.button('Restore the backup').first().click();
  await shoot(app, 'data-restore');
  await app.keys('Escape');

  await follow(app, 'History');
  await follow(app, /Maximilian/);
  await app.button(/^Correct$/).click();
  await app.button('Correct: Ann’s score').click();
  await app.keys('9', 'Enter');
  await app.page.getByText('is corrected to 9').waitFor();
  await shoot(app, 'result-correct');
  await app.keys('Escape');
  await shoot(app, 'result-corrected');
});

test('the records before any game', async ({ launch }) => {
  const app = await launch();
  await follow(app, 'Records');
  await shoot(app, 'leaderboard-empty');
});
