import { expect, type App } from '../support/app.ts';
import { missedByTab } from './tab-walk.ts';

const SIZES = [
  [1920, 1080],
  [1366, 768],
];

/** Saves the screen at both sizes, in screenshots/, and checks it with axe and the Tab key. */
export async function shoot(app: App, name: string) {
  for (const [width, height] of SIZES) {
    await app.resize(width, height);
    await app.page.evaluate(() => document.fonts.ready);
    await app.page.waitForTimeout(200);
    await app.page.screenshot({ path: `screenshots/${name}-${width}.png`, animations: 'disabled' });
  }
  await app.passesAxe();
  // An open menu or list keeps the focus, and is worked with the arrow keys.
  const popUps = await app.page
    .locator('[role=menu], [role=listbox]')
    .filter({ visible: true })
    .count();
  if (popUps === 0) expect.soft(await missedByTab(app.page), name).toEqual([]);
}
