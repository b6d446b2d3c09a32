// The camera, through Electron's fake device and the real window.
import { expect as atOnce, test } from '../support/app.ts';
import { doubtRoll, Films, hearPrompts, setUpCamera } from '../support/camera-films.ts';
import { shutboxToEnd } from '../support/cli.ts';
import { answerDialogs } from '../features/boxes/walk-guide.ts';
import { Script } from '../video/script.ts';

// The film is played in real time, and slower on a busy machine.
const expect = atOnce.configure({ timeout: 60_000 });

test('a box is set up, and a whole game on it is refereed and recorded', async ({
  launch,
  scratch,
}) => {
  test.setTimeout(6 * 60_000);
  const films = new Films(scratch, new Script({ box: 'pine', seed: 1, view: { tilt: 20 } }));
  await films.shootSetUp();
  await films.shoot('game', (script) => {
    script.throw([6, 3]).wait(700).flip([8, 4]).wait(900).flip([4, 8, 9]).hover(5, 400);
    script.throw([1, 1]).wait(700).flip([2]).throw([1, 1]).wait(700).raiseAll().wait(400);
    script.throw([1, 1]).wait(700).flip([2]).throw([1, 1]);
  });

  const app = await launch(films.switches);
  await setUpCamera(app);
  films.load('game');
  await app.page.getByLabel('Name of player 1').fill('Ann');
  await app.page.getByLabel('Name of player 2').fill('Bob');
  await doubtRoll(app, 2);
  const heard = await hearPrompts(app);
  await app.button('Play by camera').click();
  await app.says('Ann to roll');
  await expect(app.page.getByLabel('What the camera sees')).toBeVisible();

  await expect(app.page.getByAltText('The die, enlarged')).toBeVisible();
  await app.says('The camera is not sure of a die');
  await app.keys('1');
  await app.button(/^Picture: Ann rolls (6 \+ 3|3 \+ 6)/).click();
  await expect(app.page.getByAltText('The box, when the dice had stopped')).toBeVisible();
  await app.keys('Escape');
  await expect(app.page.getByRole('heading', { name: 'Bob to roll' })).toBeVisible();

  // The rest is played while the user is on another screen, and recording.
  await app.page.getByTitle('Show the camera’s picture').click();
  await app.button('Start recording').click();
  await expect(app.page.getByRole('status').filter({ hasText: 'Ann wins' })).toBeVisible();
  const warnings = (await heard()).filter(({ warns }) => warns).map(({ text }) => text);
  expect(warnings).toEqual([
    expect.stringMatching(/^Raise the [48]: (8 \+ 4|4 \+ 8) is more than 9$/),
  ]);
  const { games } = await app.call('records.history', { real: true, source: 'camera' });
  expect(games).toHaveLength(1);

  const file = scratch.file('bug.shutbox-recording');
  await answerDialogs(app, file);
  await app.button('Save the recording').click();
  await expect(app.page.getByText(`Saved as ${file}`)).toBeVisible();
  await app.page.getByRole('link', { name: 'Back to the game' }).click();
  await expect(app.page.getByRole('row', { name: /Ann.*34/ })).toBeVisible();
  await expect(app.page.getByRole('row', { name: /Bob.*43/ })).toBeVisible();
  await app.call('table.clear', { table: 'home' });

  await app.page.getByRole('link', { name: 'Boxes' }).click();
  await app.button('Replay a camera’s recording').click();
  const same = 'Every roll was read as it was at the table.';
  await expect(app.page.getByText(same)).toBeVisible();
  const { out, code } = await shutboxToEnd(['replay', file]);
  expect([out.at(-1), code]).toEqual([same, 0]);
  expect(out.filter((line) => line.endsWith('Roll: 1 + 1')).length).toBeGreaterThan(0);

  // The same film at walk-up is a guest's go. The reload ends the doubting.
  await app.page.getByRole('link', { name: 'Play', exact: true }).click();
  await app.page.reload();
  await app.button('Start walk-up').click();
  await app.says('Throw the dice to play');
  await expect(app.page.getByText('A guest scored 34.')).toBeVisible();
  await expect(app.page.getByRole('region', { name: 'Tonight’s best' })).toContainText('Guest34');
});
