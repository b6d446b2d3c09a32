import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { openForMadeUpPasses } from '../support/made-up-passes.ts';

test('a pass gives its role, outlasts a restart, and is lost at once when it is revoked', async () => {
  const opened = await openForMadeUpPasses();
  const [pass, again, other] = await Promise.all([
    opened.app.passes.issue('guest', 'game', 'ann'),
    opened.app.passes.issue('guest', 'game', 'ann'),
    opened.app.passes.issue('guest', 'game', 'bob'),
  ]);
  expect(again).toEqual(pass);
  expect(pass.token).toMatch(/^[\w-]{22}$/);

  await opened.open();
  const { passes } = opened.app;
  const phone = await opened.phone(pass.token);
  expect(phone.identity).toEqual({ role: 'guest', pass });

  const told = once(phone, 'welcome');
  const revoking = passes.revoke({ subject: 'game', member: 'ann' }, 'The host removed you.');
  expect(passes.isConnected(pass)).toBe(false);
  await Promise.all([told, revoking]);
  expect([phone.identity, phone.why]).toEqual([{ role: 'stranger' }, 'The host removed you.']);

  await opened.open();
  expect((await opened.phone(pass.token)).identity).toEqual({ role: 'stranger' });
  expect((await opened.phone(other.token)).identity.role).toBe('guest');
  expect((await opened.app.passes.issue('guest', 'game', 'ann')).token).not.toBe(pass.token);
});

test('a holder is present from their first connection until their last has gone', async () => {
  const { app, phone } = await openForMadeUpPasses();
  const pass = await app.passes.issue('guest', 'game', 'ann');
  const changes = [];
  app.passes.on('presence', ({ member }, connected) => changes.push([member, connected]));
  const [first, second] = [await phone(pass.token), await phone(pass.token)];
  await first.hello(null);
  expect(changes).toEqual([['ann', true]]);
  await second.close();
  await vi.waitFor(() => expect(changes.at(-1)).toEqual(['ann', false]));
  expect(changes).toHaveLength(2);
});

test('a pass that is revoked while its feature is opening lets nobody in', async () => {
  const { app, phone } = await openForMadeUpPasses();
  const pass = await app.passes.issue('guest', 'game', 'ann');
  app.passes.onArrival(['guest'], () => app.passes.revoke({ subject: 'game' }));
  expect((await phone(pass.token)).identity).toEqual({ role: 'stranger' });
});

test('a subscription that is held up until its pass has been revoked is sent nothing', async () => {
  const { app, phone } = await openForMadeUpPasses();
  const holder = await phone((await app.passes.issue('guest', 'game', 'ann')).token);
  app.topics.publish('invitation:game', { stage: 'lobby' });
  const { dispatch } = app;
  vi.spyOn(app, 'dispatch').mockImplementation(async (...request) => {
    await app.passes.revoke({ subject: 'game' });
    return dispatch(...request);
  });
  await holder.subscribe('invitation:game');
  expect([holder.views, app.topics.isWanted('invitation:game')]).toEqual([{}, false]);
});
