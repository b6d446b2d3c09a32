import { readFileSync } from 'node:fs';
import { expect, test, type App } from '../support/app.ts';
import { headerFor } from '../support/journal-entries.ts';
import { dispute, storeScenes } from '../support/record-scenes.ts';

const follow = (app: App, name: string | RegExp) =>
  app.page.getByRole('link', { name }).first().click();
const confirm = (app: App, name: string) =>
  app.page.getByRole('dialog').getByRole('button', { name, exact: true }).click();

function answerFileDialogs(app: App, path: string) {
  return app.electron.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
  }, path);
}

const turns = (...scores: number[]) => scores.map((score) => ({ type: 'score', score }) as const);

test('an evening is looked up, replayed, tidied, and brought back from a backup', async ({
  launch,
  scratch,
}) => {
  const startedAt = Date.now();
  await storeScenes(
    scratch.file('data'),
    [headerFor(['Cy', 'Dee'], { source: 'plain', startedAt }), turns(11)],
    [headerFor(['Zoey', 'Cy'], { source: 'simulated', startedAt }), turns(4, 20)],
    dispute(['Ann', 'Zoë']),
  );
  const app = await launch();
  const { page } = app;
  const ranked = page.getByRole('rowheader');
  const games = page.getByRole('list', { name: 'Games' }).getByRole('link');
  const notice = page.getByRole('status', { name: 'Notice' });

  await test.step('real and simulated games are ranked apart', async () => {
    await page.getByPlaceholder('Player 1').fill('Ann');
    await follow(app, 'Records');
    await expect(ranked).toHaveText(['Zoë', 'Ann']);
    await app.passesAxe();
    await page.getByRole('radio', { name: 'Simulated and practice' }).click();
    await expect(ranked).toHaveText(['Zoey', 'Cy']);
  });

  await test.step('a backup and an export are saved', async () => {
    await follow(app, 'Data');
    await answerFileDialogs(app, scratch.file('games.json'));
    await app.button('Export to JSON').click();
    await expect(notice).toContainText('games.json');
    expect(JSON.parse(readFileSync(scratch.file('games.json'), 'utf8')).games).toHaveLength(3);
    await answerFileDialogs(app, scratch.file('copy'));
    await app.button('Save a backup').click();
    await expect(notice).toContainText('copy.db');
    await answerFileDialogs(app, scratch.file('copy.db'));
    await app.passesAxe();
  });

  await test.step('a dispute is read back, and the game deleted', async () => {
    await follow(app, 'History');
    await expect(games).toHaveCount(3);
    await app.passesAxe();
    await page.getByLabel('Player').fill('an');
    await expect(games).toHaveText([/Zoë.*7.*Ann.*35.*Hints/]);
    await games.click();
    await app.says('Zoë wins');
    await expect(page.locator('s')).toHaveText('Ann rolls 6 + 1');

    const caption = page.getByRole('status', { name: 'This step' });
    await app.keys('n');
    await expect(caption).toContainText('6 + 6 does not count');
    await app.passesAxe();
    await app.keys('ArrowRight');
    await expect(app.tile(5)).toHaveAccessibleName('Tile 5, shut');
    await page.getByRole('slider').fill('9');
    await expect(caption).toContainText('Ann is stuck on 35');
    await app.keys('Space');
    await expect(caption).toContainText('Zoë is stuck on 7');

    await app.button('Delete this game').click();
    await confirm(app, 'Delete');
    await expect(page.getByText('No game matches')).toBeVisible();
  });

  await test.step('players are merged and renamed', async () => {
    await follow(app, 'Players');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('5 players');
    await app.passesAxe();
    await follow(app, /^Zoey/);
    await expect(page.getByRole('img', { name: 'Turns by score' })).toBeVisible();
    await app.passesAxe();
    const rivals = page.getByRole('table', { name: 'Head to head' }).getByRole('columnheader');
    await expect(rivals).toContainText(['Zoey won', 'Opponent won', 'Neither, or both']);
    await app.button('Merge').click();
    await page.getByRole('radio', { name: /^Ann/ }).check();
    await confirm(app, 'Merge');
    await app.says('Ann');
    await app.button('Rename').click();
    await page.getByLabel('New name').fill('Anne');
    await app.keys('Enter');
    await app.says('Anne');
    await expect(page.getByText('100% of 1 contest')).toBeVisible();
    await games.click();
    await app.says('Anne wins');
    await app.button(/^Back$/).click();
    await app.says('Anne');
    await follow(app, /^Play$/);
    await expect(page.getByPlaceholder('Player 1')).toHaveValue('Anne');
  });

  await test.step('an unfinished game is resumed, and a restore stops it', async () => {
    await follow(app, 'Records');
    await follow(app, 'History');
    await app.button('Show all games').click();
    await follow(app, /Unfinished/);
    await app.button('Resume').click();
    await app.says(/Dee/);

    await follow(app, 'Shutbox');
    await follow(app, 'Records');
    await follow(app, 'Data');
    await app.button('Restore from a file').click();
    await expect(page.getByRole('dialog')).toContainText('Play stops at Home table');
    await confirm(app, 'Restore');
    await expect(notice).toContainText('Restored');
    await follow(app, 'Leaderboard');
    await expect(ranked).toHaveText(['Zoë', 'Ann']);
  });
});

test('a mistyped score is corrected from the records, and again from the result', async ({
  launch,
  scratch,
}) => {
  const game = headerFor(['Ann', 'Bob', 'Cy'], { source: 'plain', startedAt: Date.now() });
  await storeScenes(scratch.file('data'), [game, turns(41, 20, 30)]);
  const app = await launch();
  const log = app.page.getByRole('dialog', { name: 'Correct this game' });

  await follow(app, 'Records');
  await follow(app, 'History');
  await follow(app, /Bob/);
  await app.button(/^Correct$/).click();
  await app.button('Correct: Ann’s score of 41').click();
  await app.keys('0', 'Enter');
  await expect(app.page.getByRole('alert')).toContainText('The game would be over, but Bob');
  await app.keys('Backspace', '1', '4', 'Enter');
  await expect(log).toContainText('As it stands: Ann wins');
  await app.passesAxe();
  await app.keys('Escape');
  await expect(log).toBeHidden();
  await app.says('Ann wins');

  await app.button('Correct…').click();
  await app.button('Correct: Cy’s score of 30').click();
  await app.keys('1', '4', 'Enter');
  await app.says(/Play-off: Ann/);
  for (const score of ['9', '5']) {
    await expect(app.page.getByRole('dialog')).toBeHidden();
    await app.keys('s', score, 'Enter');
  }
  await app.says('Cy wins');
  await expect(log).toBeHidden();
});
