import { expect, test } from '../support/app.ts';
import { loopbackAddress } from '../support/network.ts';
import { connectClient } from '../support/socket-client.ts';
import { shoot } from './shoot.ts';

async function join(link, name) {
  const phone = await connectClient(link);
  const { token } = await phone.call('invitation.join', { name });
  const { pass } = await phone.hello(token);
  await phone.subscribe(`invitation:${pass.subject}`);
  const view = () => phone.views[`invitation:${pass.subject}`];
  const act = (request, input = {}) => phone.call(request, { position: view().position, ...input });
  return { phone, view, act };
}

test('the host’s side of a game on phones', async ({ launch }) => {
  const app = await launch(['--players', 'Ann,Bob'], { SHUTBOX_PHONE_ADDRESS: loopbackAddress() });
  await app.call('table.clear', { table: 'home' });
  await app.button('Play from phones').waitFor();
  await shoot(app, 'invite-way-in');
  await app.button('Play from phones').click();
  await app.button('Turn phones on').waitFor();
  await shoot(app, 'invite-off');
  await app.button('Turn phones on').click();
  const link = await app.page.locator('[data-link]').innerText();
  const ann = await join(link, 'Ann');
  const long = await join(link, 'Bartholomew Featherstonehaugh-Cholmondeley');
  const cy = await join(link, 'Cy');
  await cy.phone.close();
  await app.button('Computer').click();
  await app.page.getByRole('menuitem', { name: /Lofty/ }).click();
  await app.page.getByLabel('Turn clock').selectOption('5 minutes');
  await shoot(app, 'invite-lobby');

  await app.button('More for Cy').click();
  await app.page.getByRole('menuitem', { name: 'Show a code for their seat' }).click();
  const seatLink = await app.page.locator('dialog [data-link]').innerText();
  await shoot(app, 'invite-seat-code');
  const newPhone = await connectClient(seatLink);
  await expect(app.page.locator('dialog')).toHaveCount(0);
  await newPhone.close();

  await app.button('Yes, it’s Ann').click();
  await app.page.getByLabel('Name of someone who plays here').fill('Dee');
  await app.keys('Enter');
  await app.button('Start on this screen').waitFor();
  await shoot(app, 'invite-with-people');
  await app.button('Start on this screen').click();
  await app.says('Ann to roll');
  await ann.act('invitation.roll', { count: 2 });
  await ann.phone.close();
  await expect(app.page.getByText('Not connected')).toBeVisible();
  await app.button('Taking too long?').click();
  await shoot(app, 'invite-guest-turn');

  await app.page.getByRole('menuitem', { name: 'Hand Ann’s seat to a computer' }).click();
  await app.page.getByRole('link', { name: /^Phones/ }).click();
  await app.button('More for Ann').click();
  await shoot(app, 'invite-during-play');
  await app.page.getByRole('menuitem', { name: 'Give the seat back' }).click();
  await app.page.getByRole('link', { name: 'Back to the game' }).click();
  const forfeit = { table: 'home', command: { type: 'play', play: { type: 'forfeit' } } };
  const nameUp = () => long.view().sheet.rows.find(({ isUp }) => isUp)?.name;
  while (nameUp() !== 'Dee') {
    const before = nameUp();
    await app.call('table.command', forfeit);
    await expect.poll(nameUp).not.toBe(before);
  }
  await app.says('Dee to roll');
  await shoot(app, 'invite-own-turn');
  await app.call('table.command', {
    table: 'home',
    command: { type: 'play', play: { type: 'score', score: 0 } },
  });
  await expect.poll(() => long.view().stage).toBe('over');
  await long.act('invitation.rematch');
  await shoot(app, 'invite-result');
  await long.phone.close();
});
