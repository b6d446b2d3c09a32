// When the app listens, and where.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { openApp } from '../../support/open-app.ts';

const answers = (url) =>
  fetch(url, { headers: { connection: 'close' } }).then(
    ({ ok }) => ok,
    () => false,
  );

async function occupy(host, port) {
  const server = createServer((socket) => socket.destroy()).listen(port, host);
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return server;
}

/** Whether it is on after a restart. Turning it off takes its turn behind any coming back. */
async function comesBack(opened) {
  const urls = [];
  await opened.open();
  const watcher = { role: 'organiser', send: ({ patch }) => urls.push(patch?.url) };
  opened.app.topics.subscribe(watcher, ['network']);
  await expect(opened.call('network.turnOn', { address: '192.0.2.1' })).rejects.toThrow('has left');
  return urls.some(Boolean);
}

test('it comes back after a restart only if it was left on and something is shared', async () => {
  const opened = await openApp();
  await opened.app.passes.issue('follower', 'cup');
  expect(await comesBack(opened)).toBe(false);

  const url = await opened.listen();
  expect(await comesBack(opened)).toBe(true);
  expect([opened.view('network').url, await answers(url)]).toEqual([url, true]);

  await opened.call('network.turnOff');
  expect(await answers(url)).toBe(false);
  expect(await comesBack(opened)).toBe(false);

  await opened.listen();
  await opened.app.passes.revoke({ subject: 'cup' });
  expect(await comesBack(opened)).toBe(false);
  // Having stayed off once, it is off until the host says otherwise.
  await opened.app.passes.issue('follower', 'cup');
  expect(await comesBack(opened)).toBe(false);
  expect(opened.faults).toEqual([]);
});

test('it takes another port if need be, and after a restart waits for that one', async () => {
  const opened = await openApp();
  const usual = await occupy(opened.address, 8419);
  await opened.app.passes.issue('follower', 'cup');
  const url = await opened.listen();
  await opened.close();
  usual.close();
  const squatter = await occupy(opened.address, Number(new URL(url).port));

  await opened.open();
  await expect
    .poll(() => opened.view('network').problem)
    .toContain('Another program has that port');
  squatter.close();
  await expect.poll(() => opened.view('network')).toEqual({ url, problem: null });
});
