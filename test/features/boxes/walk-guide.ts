import { CALIBRATION_STEPS } from '../../../firmware-protocol/calibrate-tray.ts';
import { expect } from '../../support/app.ts';

/** Sets up a fresh emulated box from the start screen. `look` is called on each kind of step. */
export async function walkGuide(
  app,
  { hands, path, tileCount, name },
  look: (step: string) => unknown,
) {
  const { page } = app;
  const next = async (label) => {
    await expect(app.button(label)).toBeEnabled();
    await app.button(label).press('Enter');
  };
  await app.button('Connect a wired box').click();
  await page.getByLabel('Port', { exact: true }).fill(path);
  await app.keys('Enter');
  await expect(app.button('Set up your wired box')).toContainText('freshly flashed');
  await look('fresh');
  await app.button('Set up your wired box').click();
  await app.says(/choose its port/);
  await expect(app.button('Next')).toBeFocused();
  await look('port');
  await next('Next');
  await expect(page.getByLabel('Name of the box')).toBeFocused();
  await page.keyboard.type(name);
  await look('name');
  await app.keys('Enter');
  await next('They are all up');

  for (let tile = 1; tile <= tileCount; tile++) {
    await app.says(new RegExp(`Shut the ${tile}$|^${tile - 1} tiles learnt`));
    if (tile === 5) {
      await look('tiles');
      await hands.unplug();
      await expect(page.getByRole('alert')).toContainText('nothing done so far is lost');
      await look('unplugged');
      await hands.plug();
    }
    await hands.flip(tile);
  }
  await next(`It has ${tileCount} tiles`);

  await app.says('What else is fitted?');
  await hands.raiseAll();
  await hands.press();
  await expect(page.getByLabel(/^Button/)).toBeChecked();
  await expect.poll(async () => (await hands.look()).lamp).toBe('amber');
  await page.getByLabel(/^Lamp/).check();
  await page.getByLabel(/^Dice tray/).check();
  await look('parts');
  await next('Next');

  for (const [index, { instruction, dice }] of CALIBRATION_STEPS.entries()) {
    await app.says(instruction);
    await hands.layDice(dice);
    if (index === 3) await look('tray');
    await next('Measure');
  }
  await app.says(`Save the set-up in ${name}`);
  await next('Save');
  await app.says(`${name} is ready`);
  await hands.roll([3, 4]);
  await expect(page.getByRole('img', { name: /^Dice: (3 and 4|4 and 3)$/ })).toBeVisible();
  await look('done');
}

export function answerDialogs(app, path: string) {
  return app.electron.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
  }, path);
}
