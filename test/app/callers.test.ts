// What a subscriber is sent.
import { expect, test } from 'vitest';
import { atHome } from '../support/at-home.ts';

function callerOf({ app }, role) {
  const updates = [];
  const caller = { role, send: (update) => updates.push(JSON.parse(JSON.stringify(update))) };
  const ask = (name, input?) => app.dispatch(caller, name, input);
  return { caller, updates, ask, subscribe: (...topics) => ask('topics.subscribe', { topics }) };
}

test('a subscription with one forbidden topic gives none of them', async () => {
  const opened = await atHome();
  const { updates, subscribe } = callerOf(opened, 'display');
  expect(await subscribe('table:home', 'boxes')).toMatchObject({ ok: false });
  await opened.start(['Ann', 'Bob']);
  expect(updates).toEqual([]);
});

test('a caller gets the topics that it asked for, whole and then as they change', async () => {
  const opened = await atHome();
  const { call, view, start, roll, tap } = opened;
  const [tv, other] = [callerOf(opened, 'display'), callerOf(opened, 'organiser')];
  await start(['Ann', 'Bob']);
  await tv.subscribe('table:home');
  await other.subscribe('settings', 'coach:home');
  expect(tv.updates).toEqual([{ topic: 'table:home', whole: true, patch: view('table:home') }]);
  expect(other.updates.splice(0)).toEqual([
    { topic: 'settings', whole: true, patch: view('settings') },
  ]);

  await roll(4, 4);
  await tap(5);
  await call('settings.change', { sound: false });
  await call('settings.change', { sound: false });
  expect(other.updates.splice(0)).toEqual([{ topic: 'settings', patch: { sound: false } }]);
  const [first, ...changes] = tv.updates.splice(0);
  expect(changes).toMatchObject([{ cues: [{ sound: 'roll' }] }, {}]);
  for (const { topic, whole, patch } of changes)
    expect([topic, whole, Object.keys(patch)]).toEqual([
      'table:home',
      undefined,
      ['game', 'board'],
    ]);
  expect(Object.assign(first.patch, ...changes.map(({ patch }) => patch))).toEqual(
    view('table:home'),
  );

  // A view that was not there comes whole when it is.
  await call('coach.change', { odds: false });
  expect(other.updates).toEqual([{ topic: 'coach:home', whole: true, patch: view('coach:home') }]);

  await tv.ask('topics.unsubscribe', { topics: ['table:home'] });
  await tap(3);
  expect(tv.updates).toEqual([]);
});
