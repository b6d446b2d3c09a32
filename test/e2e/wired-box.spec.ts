import { expect, test } from '../support/app.ts';

test('two players are refereed from a serial port to the right scores', async ({
  launch,
  plugIn,
}) => {
  const box = await plugIn();
  const app = await launch();
  const { page } = app;
  await app.passesAxe();
  await page.getByLabel('Name of player 1').fill('Ann');
  await page.getByLabel('Name of player 2').fill('Bob');
  await expect(page.locator('main')).not.toContainText(/port|\/dev\//i);
  await app.button('Connect a wired box').click();
  await page.getByLabel('Port', { exact: true }).fill(`${box.path}-typo`);
  await app.keys('Enter');
  await expect(page.getByText(/was not found. Plug the box in/)).toBeVisible();
  await page.getByLabel('Port', { exact: true }).fill(box.path);
  await app.keys('Enter');
  await app.button('Play on your wired box').click();
  await app.says('Ann to roll');

  await test.step('an illegal flip', async () => {
    box.roll([3, 5]);
    box.flip(5);
    await app.says('Make 8: 3 more');
    box.flip(4);
    await app.warns('Raise the 4: 5 + 4 is more than 8');
    await expect(app.tile(4)).toHaveAccessibleName('Tile 4, shut');
    await expect(app.tile(4).getByText('Raise')).toBeVisible();
    await expect.poll(() => box.shown).toMatchObject({ lamp: 'warn', tilesToFix: '000100000' });
    await app.passesAxe();
    box.flipAll(4, 3);
    await app.says('Ann to roll');
  });

  await test.step('a raised tile', async () => {
    box.roll([4, 5]);
    box.flip(3);
    await app.warns('Shut the 3 again');
    box.flip(3);
    await app.says('Make 9');
  });

  await test.step('a void roll', async () => {
    box.roll([1, 1]);
    await app.warns('Roll not counted: make 9 first');
    box.flip(9);
  });

  await test.step('an unplug, with a roll made while the cable is out', async () => {
    await app.says('Ann to roll');
    await box.unplug();
    await app.says('Waiting for the box');
    await expect(page.getByLabel('Connection')).toContainText('not connected');
    box.roll([6, 6]);
    await box.plug();
    await app.says('Make 12');
  });

  await test.step('a reloaded window is right at once', async () => {
    box.flip(8);
    await page.reload();
    await app.says('Make 12: 4 more');
  });

  box.flip(4);
  box.roll([2, 2]);
  await app.says('Ann is stuck on 16. Raise the tiles for Bob');
  await expect(page.getByLabel('Scores')).toContainText(/Score to beat\s*16/);
  box.raiseAll();
  await app.says('Bob to roll');
  for (const [dice, ...tiles] of [[[6, 6], 9, 3], [[6, 6], 8, 4], [[4, 3], 7], [[4]]]) {
    box.roll(dice);
    box.flipAll(...tiles);
  }

  await app.says('Bob wins');
  await expect(page.getByRole('row')).toHaveText([/Place/, /1\s*Bob\s*14/, /2\s*Ann\s*16/]);
  await app.passesAxe();
  await app.button('Rematch').click();
  await app.says('Bob: raise 3, 4, 7, 8 and 9');
});

test('after a crash the game is offered, and says how to bring the wood back in line', async ({
  launch,
  plugIn,
}) => {
  const box = await plugIn();
  let app = await launch(['--port', box.path, '--players', 'Ann,Bob']);
  await app.says('Ann to roll');
  box.roll([4, 5]);
  box.flip(9);
  box.roll([3, 5]);
  await app.says('Make 8');
  await app.kill();

  box.raiseAll();
  app = await launch(['--port', box.path]);
  await app.button('Resume').click();
  await app.says('Shut the 9 again');
  box.flipAll(9, 5);
  await app.says('Make 8: 3 more');

  await test.step('missed rolls can be typed faster than they are saved', async () => {
    await box.unplug();
    await app.says('Waiting for the box');
    box.flip(3);
    box.roll([4, 4]);
    box.flip(8);
    box.roll([6, 1]);
    await box.plug();
    await app.warns(/unseen/);
    await app.typeAtOnce('446');
    await app.says('Ann to roll');
    await app.keys('1');
    await app.says('Make 7');
  });

  await test.step('a crashed page comes back with the game', async () => {
    const sentence = () =>
      app.electron.evaluate(({ webContents }) =>
        webContents
          .getAllWebContents()[0]
          .executeJavaScript('document.querySelector("h1")?.textContent'),
      );
    await app.electron.evaluate(({ webContents }) => {
      const [page] = webContents.getAllWebContents();
      process.kill(page.getOSProcessId(), 'SIGKILL');
      return new Promise((resolve) => page.once('did-finish-load', () => resolve(null)));
    });
    await expect.poll(sentence).toBe('Make 7');
  });
});
