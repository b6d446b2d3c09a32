import { gzipSync } from 'node:zlib';
import { PRESETS } from '../../electron/core/game/rules.ts';
import { LONG_NAME } from '../support/phone-faults.ts';
import {
  dropConnection,
  heading,
  isBack,
  isCutOff,
  playGame,
  reload,
  type Seat,
} from '../support/phone-game.ts';
import { expect, type Phone } from '../support/phones.ts';
import { test } from '../support/served-game.ts';

/** A shut box ends no game by these rules, so everybody has a turn and each mishap happens. */
const NO_EARLY_END = 'highest';

/** What the page has fetched, as a server sends it over plain http: with gzip, but fonts as they are. */
async function bytesFetched({ page }: Phone) {
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  let bytes = 0;
  for (const url of new Set([page.url(), ...fetched])) {
    const body = await (await page.request.get(url)).body();
    bytes += url.endsWith('.woff2') ? body.length : gzipSync(body).length;
  }
  return bytes;
}

test('four phones do the same on serve, and the host sees to those who go', async ({
  server,
  gather,
  openPhone,
}) => {
  const { link, seats, phones } = await gather(['Ann', 'Bob', LONG_NAME, 'Dee'], NO_EARLY_END);
  const [ann, bob, long, dee] = phones;
  // The address is the link, and so gives nobody's seat away.
  expect(phones.map(({ page }) => page.url())).toEqual([link, link, link, link]);
  const watcher = await openPhone(link);
  await watcher.button('Just watch').tap();
  await ann.button('Start the game').tap();
  await expect(ann.page).toHaveTitle(/^Your turn/);
  expect([await ann.vibrations(), await bob.vibrations()]).toEqual([1, 0]);

  await watcher.says('Ann to roll');
  const bytes = await bytesFetched(watcher);
  console.log(`A phone fetches ${(bytes / 1000).toFixed(1)} kB to join and play.`);
  expect(bytes).toBeLessThan(200_000);

  async function kill() {
    await server.kill();
    for (const phone of phones) await isCutOff(phone);
    await server.restart();
    for (const phone of phones) await isBack(phone);
  }
  async function openTheLinkAfresh({ screen }: Seat) {
    await screen.page.goto('about:blank');
    await screen.page.goto(link);
  }
  const mishaps = [reload, dropConnection, kill, openTheLinkAfresh];
  await playGame(seats, PRESETS[NO_EARLY_END], mishaps);
  expect(mishaps).toEqual([]);
  await watcher.says(await heading(ann).innerText());

  await dee.button('Rematch').tap();
  await expect(ann.page.getByText('Dee wants a rematch')).toBeVisible();
  await ann.button('New game').tap();
  await ann.page.getByLabel('Rules').selectOption('twelve');
  await ann.page.getByLabel('Turn clock').selectOption('300');
  await ann.button('Start the game').tap();
  await expect(ann.page.getByRole('timer')).toHaveText(/^(5:00|4:\d\d)$/);
  await ann.suitsPhones({ fitted: true });

  async function manage(name: string, act: RegExp) {
    await ann.button(`Manage ${name}`).press('Enter');
    await ann.button(act).press('Enter');
  }
  await ann.button('Menu').tap();
  await manage('Ann', /^Skip/);
  await bob.says('Your turn');
  await manage('Dee', /^Let a computer play/);
  await dee.button('Take my seat back').tap();
  await expect(dee.page.getByText('You are Dee')).toBeVisible();
  await manage('Bob', /^Remove/);
  await bob.says('The host has removed you from the game');
  await long.says('Your turn');

  await ann.button('Make a new link').press('Enter');
  await ann.page
    .getByRole('dialog', { name: /new link/ })
    .getByRole('button', { name: 'Make a new link' })
    .press('Enter');
  await watcher.says(/link/);
  await watcher.page.reload();
  await watcher.says('This link no longer works');
  await openTheLinkAfresh(seats[2]);
  await long.says('Your turn');
});
