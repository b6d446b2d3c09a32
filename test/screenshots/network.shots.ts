import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, test } from '../support/app.ts';
import { loopbackAddress } from '../support/network.ts';
import { shoot } from './shoot.ts';

test('the network: on, and unable to come back', async ({ launch }) => {
  const env = { SHUTBOX_PHONE_ADDRESS: loopbackAddress() };
  let app = await launch([], env);
  await app.button('Play from phones').click();
  await app.button('Turn phones on').click();
  await app.button('Copy link').click();
  const link = await app.page.locator('[data-link]').innerText();
  expect(await app.electron.evaluate(({ clipboard }) => clipboard.readText())).toBe(link);
  await app.page.getByText('A phone cannot open it?').click();
  await shoot(app, 'network-link');
  const moveTo = (address) =>
    app.electron.evaluate((_, to) => void (process.env.SHUTBOX_PHONE_ADDRESS = to), address);
  await moveTo(loopbackAddress());
  await expect(app.page.getByText('This computer has left the network')).toBeVisible();
  await shoot(app, 'network-left');
  await moveTo(env.SHUTBOX_PHONE_ADDRESS);
  await expect(app.page.locator('[data-link]')).toHaveText(link);
  await app.page.getByRole('link', { name: 'Shutbox' }).click();
  await app.button('Network on').click();
  await shoot(app, 'network-on');

  await app.kill();
  const { hostname, port } = new URL(link);
  const squatter = createServer().listen(Number(port), hostname);
  await once(squatter, 'listening');
  app = await launch([], env);
  await app.button('Phones cannot connect').click();
  await shoot(app, 'network-problem');
  squatter.close();
  await app.button('Turn phones off').click();
  await app.keys('Escape');
  await expect(app.button('Network on')).toHaveCount(0);
});
