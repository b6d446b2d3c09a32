// The browser's end of the socket, against the real server.
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { applyUpdate } from '../../renderer/app/apply-update.ts';
import { SocketBridge } from '../../renderer/remote/connection-bridge.ts';
import { openForMadeUpPasses } from '../support/made-up-passes.ts';

/** `sockets` are all that it has opened. */
async function browserOf(opened, token) {
  const url = new URL('socket', await opened.listen());
  const sockets = [];
  vi.stubGlobal(
    'WebSocket',
    class extends WebSocket {
      constructor(address) {
        super(address, { origin: url.origin });
        sockets.push(this.on('error', () => {}));
      }
    },
  );
  const bridge = new SocketBridge(url.href, token);
  onTestFinished(() => {
    bridge.socket.close();
    vi.unstubAllGlobals();
  });
  const views = {};
  await bridge.connect(['storage', 'network'], (json) => applyUpdate(views, JSON.parse(json)));
  return { bridge, views, sockets };
}

test('it gets its pass and its views back after a restart, and loses a view that has gone', async () => {
  const opened = await openForMadeUpPasses();
  const pass = await opened.app.passes.issue('follower', 'cup');
  const { bridge, views } = await browserOf(opened, pass.token);
  const identity = bridge.identity.value;
  expect([identity, Object.keys(views)]).toEqual([{ role: 'follower', pass }, ['network']]);

  await opened.close();
  await expect.poll(() => bridge.status.value).toBe('lost');
  expect(views.network).toBeDefined();
  await opened.open();
  opened.app.passes.onArrival(['follower'], () => opened.app.topics.withdraw('network'));
  await expect.poll(() => bridge.status.value).toBe('connected');
  expect(views).toEqual({});
  expect(bridge.identity.value).toBe(identity);

  await opened.app.passes.revoke({ subject: 'cup' }, 'It is over.');
  await expect.poll(() => bridge.refusal.value).toBe('It is over.');
  const seat = await opened.app.passes.issue('guest', 'game', 'ann');
  void bridge.usePass('not a pass');
  expect(await bridge.usePass(seat.token)).toEqual({ role: 'guest', pass: seat });
});

test('it gives up a connection that has died in silence, and sends no request twice', async () => {
  const opened = await openForMadeUpPasses();
  const { bridge, views, sockets } = await browserOf(opened, null);
  const dispatch = vi.spyOn(opened.app, 'dispatch');
  expect(await bridge.call('network.turnOff', 'x'.repeat(20_000))).toMatchObject({ ok: false });

  sockets[0].pause();
  onTestFinished(() => sockets[0].terminate());
  opened.app.topics.publish('network', { url: 'missed', problem: null });
  const asked = bridge.call('network.turnOff', undefined);
  bridge.socket.wake();
  expect((await asked).message).toContain('The connection dropped');
  // One that is made meanwhile waits for the new connection, and so for the views.
  expect((await bridge.call('network.list', undefined)).message).toContain('cannot be done');
  expect(views.network.url).toBe('missed');
  expect(dispatch.mock.calls.filter(([, name]) => name === 'network.turnOff')).toHaveLength(1);
});
