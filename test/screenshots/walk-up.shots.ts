import { App } from '../support/app.ts';
import { upTo } from '../support/pencil-game.ts';
import { expect, test } from '../support/phones.ts';
import { PIN, PubNight } from '../support/pub-night.ts';
import { shoot } from './shoot.ts';

const FIRST = [
  'Christopher Da Silva-Roy',
  'Mo',
  'Wilhelmina Wamwandu-Wood',
  'Zoë Ní Bhriain',
  'Big Dave',
];
const nameAt = (index) =>
  FIRST[index] ?? `${['Margaret', 'Tom', 'Priya Ramaswamy'][index % 3]} ${index}`;

/** Runs in the page: the names on show that are too small, or partly out of their panel. */
function unreadableNames() {
  return [...document.querySelectorAll('.name, .prompt > *, .news')]
    .filter((name) => name.checkVisibility({ visibilityProperty: true }))
    .filter((name) => {
      const [own, room] = [name, name.closest('.room, .panel, .prompt, .foot')].map((one) =>
        one.getBoundingClientRect(),
      );
      const isCut =
        own.bottom > room.bottom + 1 ||
        own.top < room.top - 1 ||
        name.scrollWidth > name.clientWidth;
      return isCut || parseFloat(getComputedStyle(name).fontSize) < 32;
    })
    .map((name) => name.textContent);
}

test('walk-up', async ({ launch, plugIn, openPhone }) => {
  const box = await plugIn();
  const pub = await new PubNight().open(launch, box);
  const { app } = pub;
  async function look(name) {
    await shoot(app, `walk-up-${name}`);
    await app.resize(1920, 1080);
    await app.page.evaluate(() => document.activeElement.blur());
    await expect.poll(() => app.page.evaluate(unreadableNames)).toEqual([]);
  }
  const add = async (from, to) => {
    for (let index = from; index < to; index++)
      await app.call('walkUp.add', { name: nameAt(index) });
  };
  function turn(tiles) {
    box.raiseAll();
    for (const tile of tiles) {
      box.roll([Math.min(tile - 1, 6), Math.max(tile - 6, 1)]);
      box.flip(tile);
    }
    box.roll([1, 1]);
  }

  await look('empty');
  turn([9, 8, 7, 2]);
  await app.says('Guest scores 19');
  await look('result');
  const phone = await openPhone(pub.link);
  await phone.suitsPhones({ shot: 'phone-queue-door' });
  await app.keys('Space');
  await app.page.getByLabel('Your name').fill('Ann');
  await shoot(app, 'walk-up-claim');
  await app.button('Claim it').last().click();

  await add(0, 3);
  await look('3');
  await add(3, 16);
  for (const game of upTo(7)) {
    turn([9, 8, 7, 6, 5, 4].filter((_, bit) => (game + 8) & (1 << bit)).concat(2));
    turn([9, 8, 7, 6, 5, 2]);
  }
  await app.says('Mo wins');
  await add(16, 24);
  await phone.page.getByLabel('Your name').fill('Annabel Featherstonehaug');
  await phone.button('Join the queue').click();
  await phone.says('16 ahead of you');
  await phone.suitsPhones({ shot: 'phone-queue-waiting' });
  box.raiseAll();
  await look('16');
  await add(24, 135);
  await look('128');

  await app.button('Landlord').click();
  await shoot(app, 'walk-up-pin');
  await app.page.getByLabel('PIN', { exact: true }).fill(PIN);
  await app.button('Unlock').click();
  await app.page.getByText('Everyone in turn').click({ force: true });
  await shoot(app, 'walk-up-landlord');
  const opening = app.electron.waitForEvent('window');
  await app.button(/^TV$/).click();
  const tv = new App(app.electron, await opening);
  await tv.page.locator('.next').waitFor();
  await shoot(tv, 'walk-up-tv');
  await tv.page.close();
  await app.call('walkUp.change', { waitSeconds: 30 });
  await app.button('Done').click();
  turn([9, 2]);
  box.raiseAll();
  box.roll([6, 3]);
  box.flip(9);
  box.roll([4, 4]);
  box.flipAll(5, 4);
  await look('playing');
});
