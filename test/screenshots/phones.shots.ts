import { PRESETS } from '../../electron/core/game/rules.ts';
import { loopbackAddress } from '../support/network.ts';
import { pencilMoves, upTo } from '../support/pencil-game.ts';
import { LONG_NAME } from '../support/phone-faults.ts';
import { diceOn, isCutOff, join, phoneSeat, playTurn, seatUp } from '../support/phone-game.ts';
import { expect, type Phone } from '../support/phones.ts';
import { test } from '../support/served-game.ts';

const shoot = (phone: Phone, name: string) => phone.suitsPhones({ shot: `phone-${name}` });
const shootFitted = (phone: Phone, name: string) =>
  phone.suitsPhones({ shot: `phone-${name}`, fitted: true });

async function shootSheet(phone: Phone, opener: string, name: string) {
  await phone.button(opener).tap();
  await phone.page.getByRole('dialog').last().waitFor();
  await shoot(phone, name);
  await phone.keys('Escape');
}

async function playToTheEnd(seats, rules, last) {
  for (let seat = last; (seat = await seatUp(seats, seat));) await playTurn(seat, rules);
}

test('a game on phones', async ({ server, gather, openPhone }) => {
  const visitor = await openPhone(server.url);
  await expect(visitor.page.getByRole('option')).not.toHaveCount(0);
  await shootFitted(visitor, 'front');

  const { link, seats, phones } = await gather(['Ann', 'Bob', 'Cy']);
  const [ann, bob] = phones;
  const dee = await openPhone(link);
  await dee.page.getByLabel('Your name').waitFor();
  await shootFitted(dee, 'join');
  await dee.page.getByLabel('Your name').fill('bob');
  await dee.keys('Enter');
  await dee.page.getByRole('alert').waitFor();
  await shoot(dee, 'join-refused');
  seats.push(await join(dee, 'Dee'));
  await shoot(dee, 'lobby');
  await ann.page.getByLabel('Turn clock').selectOption('300');
  await shoot(ann, 'lobby-host');
  await shootSheet(ann, 'Add a computer player', 'add-computer');
  await ann.button('QR code').tap();
  await ann.page.getByRole('img', { name: /QR code/ }).waitFor();
  await shoot(ann, 'lobby-code');

  await ann.button('Start the game').tap();
  await ann.page.getByRole('timer').waitFor();
  await shootFitted(ann, 'your-turn');
  await playTurn(seats[0], PRESETS.standard, async () => {
    await shootFitted(ann, 'choose');
    await shootFitted(bob, 'others-turn');
    const [move] = pencilMoves('any', upTo(9), await diceOn(ann));
    for (const tile of move) await ann.tile(tile).tap();
    await shootFitted(ann, 'confirm');
    for (const tile of move) await ann.tile(tile).tap();
  });
  await shootFitted(ann, 'stuck');
  await shootFitted(bob, 'your-turn-next');
  for (const [name, width, height] of [
    ['sideways', 740, 360],
    ['laptop', 1366, 700],
  ]) {
    await bob.page.setViewportSize({ width, height });
    await bob.page.screenshot({ path: `screenshots/phone-${name}.png`, animations: 'disabled' });
  }
  await shootSheet(bob, 'How to play', 'how-to-play');
  await shootSheet(bob, 'Menu', 'menu');
  await shootSheet(ann, 'Menu', 'menu-host');

  await bob.loseNetwork();
  await isCutOff(bob);
  await shootFitted(bob, 'reconnecting');
  await shootSheet(ann, 'Play on without them', 'host-tools');
  await ann.button('Play on without them').press('Enter');
  await ann.button(/^Show a code/).press('Enter');
  await ann.page.getByRole('img', { name: /QR code/ }).waitFor();
  await shoot(ann, 'seat-code');
  await bob.regainNetwork();

  await visitor.page.goto(link);
  await visitor.button('Just watch').tap();
  await shootFitted(visitor, 'watching');

  await playToTheEnd(seats, PRESETS.standard, seats[0]);
  await bob.button('Rematch').tap();
  await ann.page.getByText('Bob wants a rematch').waitFor();
  await shoot(ann, 'result');
  await shoot(bob, 'result-asked');

  await server.kill();
  await bob.page.getByRole('dialog').waitFor({ timeout: 30_000 });
  await shoot(bob, 'host-gone');
});

test('a crowded game on phones, and the ways out of it', async ({ gather, openPhone }) => {
  const names = [
    LONG_NAME,
    'Maximiliana Featherstone',
    'Zoë',
    '<b>Bob</b>',
    'Eve',
    'Fay',
    'Gus',
    'Hal',
  ];
  const { link, seats, phones } = await gather(names, 'twelve');
  const [host, second, zoe] = phones;
  const late = await openPhone(link);
  await late.says('This game is full');
  await shootFitted(late, 'full');
  await shoot(second, 'lobby-crowded');

  await host.button('Start the game').tap();
  await playTurn(seats[0], PRESETS.twelve, () => shootFitted(host, 'twelve'));
  await shootFitted(zoe, 'twelve-waiting');
  await shootFitted(second, 'twelve-next');

  for (const preset of ['teams', 'survivor']) {
    await host.button('Menu').tap();
    await host.button('Abandon this game').tap();
    await host.page
      .getByRole('dialog', { name: /^Abandon/ })
      .getByText('Abandon this game', { exact: true })
      .click();
    await host.page.getByLabel('Rules').selectOption(preset);
    await host.button('Start the game').tap();
    await playTurn(seats[0], PRESETS[preset]);
    await shootFitted(zoe, preset);
  }

  await host.button('Menu').tap();
  await host.button('Manage Zoë').tap();
  await host.button(/^Let a computer play/).press('Enter');
  await zoe.button('Take my seat back').waitFor();
  await shootFitted(zoe, 'stand-in');
  await host.button('Manage Zoë').tap();
  await host.button(/^Remove/).press('Enter');
  await zoe.says(/removed/);
  await shootFitted(zoe, 'removed');

  await host.button('Make a new link').tap();
  await shoot(host, 'new-link');
  await host.button('Make a new link').last().press('Enter');
  await late.says(/link/);
  await shootFitted(late, 'link-revoked');
});

test('a phone at a game in the window', async ({ launch, openPhone }) => {
  const app = await launch([], { SHUTBOX_PHONE_ADDRESS: loopbackAddress() });
  await app.page.getByRole('radio', { name: /^Three rounds/ }).check();
  await app.button('Play from phones').click();
  await app.button('Turn phones on').click();
  const link = await app.page.locator('[data-link]').innerText();
  const phone = await openPhone(link.split('#')[0]);
  await phone.says(/^Scan/);
  await shootFitted(phone, 'no-link');

  await phone.page.route(/InvitationScreen.*js$/, (route) => route.abort());
  await phone.page.goto(link);
  await phone.button('Try again').waitFor();
  await shootFitted(phone, 'not-loaded');
  await phone.page.unrouteAll();
  await phone.button('Try again').tap();

  await app.call('invitation.addPerson', { name: 'Ann' });
  await join(phone, LONG_NAME);
  await app.call('invitation.startAtHome', { box: { kind: 'plain' } });
  const atTable = (command) => app.call('table.command', { table: 'home', command });
  await atTable({ type: 'typed-roll', dice: [3, 5] });
  await app.call('table.flip', { table: 'home', tile: 9 });
  await phone.says('Ann rolled 8');
  await shootFitted(phone, 'real-box');
  for (const score of [31, 12, 18, 7, 22, 9])
    await atTable({ type: 'play', play: { type: 'score', score } });
  await phone.says(/wins/);
  await shoot(phone, 'result-rounds');

  await app.call('table.rematch', { table: 'home' });
  await phone.says('Your turn');
  await playTurn(phoneSeat(phone, LONG_NAME), PRESETS['three-rounds']);
  const seats = [{ name: 'Cy' }];
  await app.call('table.start', { table: 'home', rules: PRESETS.standard, seats, setAside: true });
  await phone.says('The game is on hold');
  await shootFitted(phone, 'on-hold');
});
