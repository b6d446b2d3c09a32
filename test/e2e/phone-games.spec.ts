import { gzipSync } from 'node:zlib';
import { PRESETS } from '../../electron/core/game/rules.ts';
import type { App } from '../support/app.ts';
import { loopbackAddress } from '../support/network.ts';
import { LONG_NAME } from '../support/phone-faults.ts';
import {
  dropConnection,
  heading,
  isBack,
  isCutOff,
  join,
  playGame,
  reload,
  type Seat,
} from '../support/phone-game.ts';
import { expect, type Phone } from '../support/phones.ts';
import { test } from '../support/served-game.ts';

/** A shut box ends no game by these rules, so everybody has a turn and each mishap happens. */
const NO_EARLY_END = 'highest';

function windowSeat(app: App, name: string): Seat {
  const toRoll = new RegExp(`${name} to roll`);
  return {
    name,
    screen: app,
    async roll() {
      await this.screen.says(toRoll);
      await this.screen.button('Tray: roll the dice').press('Enter');
      await expect(heading(this.screen)).not.toHaveText(toRoll);
    },
    async shut(tiles) {
      for (const tile of tiles) await this.screen.tile(tile).click();
      await expect(heading(this.screen)).not.toHaveText(/^Make/);
    },
  };
}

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

test('the window and three phones play through a reload, a lost network and a kill', async ({
  launch,
  openPhone,
}) => {
  const env = { SHUTBOX_PHONE_ADDRESS: loopbackAddress() };
  let app = await launch([], env);
  await app.page.getByRole('radio', { name: /^Highest/ }).check();
  await app.button('Play from phones').click();
  await app.button('Turn phones on').click();
  const link = await app.page.locator('[data-link]').innerText();
  const seats = [];
  for (const name of ['Ann', '<b>Bob</b>', 'Zoë'])
    seats.push(await join(await openPhone(link), name));
  const phones = seats.map(({ screen }) => screen);
  await app.page.getByLabel('Name of someone who plays here').fill('Dee');
  await app.keys('Enter');
  await app.button('Start on this screen').click();
  const dee = windowSeat(app, 'Dee');

  async function kill() {
    await app.kill();
    for (const phone of phones) await isCutOff(phone);
    dee.screen = app = await launch([], env);
    for (const phone of phones) await isBack(phone);
    await app.tile(1).waitFor();
  }
  const mishaps = [reload, dropConnection, kill];
  await playGame([...seats, dee], PRESETS[NO_EARLY_END], mishaps);
  expect(mishaps).toEqual([]);

  await app.button('Rematch').click();
  await phones[1].says('Your turn');
  await phones[0].says('<b>Bob</b> to roll');

  const play = (play) =>
    app.call('table.command', { table: 'home', command: { type: 'play', play } });
  await play({ type: 'abandon' });
  await phones[0].says('Game abandoned');
  const late = await join(await openPhone(link), 'Eve');
  await expect(late.screen.page.getByText('You’re in, and play in the next game.')).toBeVisible();

  await join(await openPhone(link), 'Bartholomew');
  await app.call('invitation.setRules', { rules: PRESETS.teams });
  await app.call('invitation.startAtHome', {});
  await play({ type: 'score', score: 27 });
  await expect(phones[0].page.getByText('27').first()).toBeVisible();
  await phones[0].suitsPhones();
  await app.call('network.turnOff');
  await expect(app.page.getByText('Phones are turned off')).toBeVisible();
});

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
  await bob.page.reload();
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

  await long.page.goto('about:blank');
  await expect(ann.page.getByText('Away')).toBeVisible();
  await manage(LONG_NAME, /^Show a code/);
  const spare = await openPhone(await ann.page.getByLabel('Link to their seat').inputValue());
  await spare.says('Your turn');
  expect(spare.page.url()).toBe(server.url);
  await expect(ann.page.getByLabel('Link to their seat')).toBeHidden();
  await spare.page.reload();
  await spare.says('Your turn');
});
