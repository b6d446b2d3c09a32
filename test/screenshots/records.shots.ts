import { STANDARD } from '../../electron/core/game/rules.ts';
import { test } from '../support/app.ts';
import { headerFor } from '../support/journal-entries.ts';
import { storeManyGames } from '../support/many-games.ts';
import { dispute, marathon, storeScenes, turns } from '../support/record-scenes.ts';
import { follow } from '../support/tournament-desk.ts';
import { shoot } from './shoot.ts';

const LONG_NAME = 'Maximilian Featherstonehaugh-Cholmondeley the Younger';

test('the records of a busy pub', async ({ launch, scratch }) => {
  const now = Date.now();
  const crowd = { games: 4000, players: 30, regulars: 0.4, until: now - 600_000, days: 300 };
  await storeManyGames(scratch.file('data'), crowd);
  const rules = { ...STANDARD, teams: true };
  const teams = headerFor(['Eve', 'Fred', 'Gus', 'Hetty'], { rules, startedAt: now - 2000 });
  await storeScenes(scratch.file('data'), marathon(now - 1000), dispute([LONG_NAME, 'Ann'], now), [
    teams,
    turns(10, 3, 20, 8),
  ]);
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
  await app.button('Rename').click();
  await app.page.getByLabel('New name').fill('Hetty');
  await app.keys('Enter');
  await app.button('Another person').waitFor();
  await shoot(app, 'player-namesake');
  await app.button('Another person').click();
  await app.says(/^Hetty/);

  await follow(app, 'History');
  await shoot(app, 'history');
  await follow(app, /Maximilian/);
  await app.button('Next ruling').click();
  await shoot(app, 'replay');
  await app.button(/^Back$/).click();
  await follow(app, /61 more/);
  await app.page.getByRole('slider').fill('9000');
  await shoot(app, 'replay-crowd');
  await app.button(/^Back$/).click();

  await follow(app, 'Players');
  await shoot(app, 'players');
  await follow(app, 'Data');
  // The first backup is made a minute after the start.
  await app.button('Restore the backup').first().waitFor({ timeout: 80_000 });
  await shoot(app, 'data');
  await app.button('Restore the backup').first().click();
  await shoot(app, 'data-restore');
  await app.keys('Escape');

  await follow(app, 'History');
  await follow(app, /Maximilian/);
  await app.button(/^Correct: Ann.*score/).click();
  await shoot(app, 'game-correct');
  await app.keys('9', 'Enter');
  await app.page.getByText('is corrected to 9').first().waitFor();
  await app.button('Set the final scores').click();
  await app.page.getByRole('spinbutton').first().fill('3');
  await shoot(app, 'game-final-scores');
  await app.keys('Enter');
  await app.page.getByText('This result stands').waitFor();
  await shoot(app, 'game-ruled');
});

test('the records before any game', async ({ launch }) => {
  const app = await launch();
  await follow(app, 'Records');
  await shoot(app, 'leaderboard-empty');
});
