import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../../electron/api/network-limits.ts';
import { names } from '../../support/tournament-night.ts';
import { FOUR, KNOCKOUT, openTournaments, playerNames } from './open-tournaments.ts';

const signUp = (phone, name) => phone.call('entrant.signUp', { name, partner: null });

test('signing up is off until allowed, and a regular’s name or a latecomer waits for the desk', async () => {
  const { app, view, organiser, draw, playerId, joinOnPhone } = await openTournaments();
  await organiser.create(KNOCKOUT, ['Sue', 'Dave'], 1);
  const [sue, dave] = ['Sue', 'Dave'].map(playerId);
  await organiser.create({ kind: 'round-robin' }, ['Ann'], 1);
  const requests = () => view(`phone-desk:${organiser.id}`).requests;
  const answer = (name, agreed, ...regulars) =>
    organiser.ask('phones.answer', { phone: requests()[0].phone, name, agreed, regulars });
  const labels = () => draw().entrants.map(({ label }) => label);

  const junk = await joinOnPhone();
  await expect(signUp(junk, 'xXx')).rejects.toThrow('ask at the desk');
  await organiser.ask('phones.allowSignUp', { allowed: true });
  await expect(signUp(junk, ' ann ')).rejects.toThrow('ann is entered already');
  await expect(signUp(junk, 'x'.repeat(61))).rejects.toThrow('longer than 60');
  await signUp(junk, 'xXx');
  expect([labels(), junk.own]).toMatchObject([['Ann', 'xXx'], { entrant: 2, right: 'holds' }]);
  await organiser.act({ type: 'remove-entrant', entrant: 2 });
  expect((await junk.heard()).own.entrant).toBe(null);
  expect(await playerNames(app)).not.toContain('xXx');

  const [first, second] = [await joinOnPhone(), await joinOnPhone()];
  await signUp(first, 'sue');
  await signUp(second, 'Dave');
  expect([labels(), requests()]).toMatchObject([
    ['Ann'],
    [{ people: [{ regulars: [{ id: sue }] }] }, {}],
  ]);
  await expect(answer('Somebody else', true)).rejects.toThrow('no longer asking');
  await expect(answer('sue', true, dave)).rejects.toThrow('no longer has this name');
  await answer('sue', true, sue);
  await answer('Dave', true);
  expect(labels()).toEqual(['Ann', 'Sue', 'Dave (2)']);
  expect([playerId('Sue') === sue, playerId('Dave (2)') === dave]).toEqual([true, false]);
  expect((await second.heard()).own).toMatchObject({ entrant: 4, right: 'holds', signUp: null });

  await organiser.act({ type: 'start' });
  for (let tries = 2; tries <= 5; tries++) await signUp(junk, 'Late');
  await answer('Late', false);
  expect((await junk.heard()).own.signUp).toEqual({ name: 'Late', refused: true });
  await expect(signUp(junk, 'Later')).rejects.toThrow('5 times');
  expect(labels()).toHaveLength(3);
});

test('a name stays with its phone until the desk moves it, and links can be replaced or closed', async () => {
  const { app, view, organiser, restart, joinOnPhone } = await openTournaments();
  await organiser.create(KNOCKOUT, ['Unrelated', 'People'], 1);
  const unrelated = organiser.id;
  await organiser.create(KNOCKOUT, ['Éloïse', 'Bob'], 1);
  await organiser.act({ type: 'start' });
  const [lost, spare, watcher] = [await joinOnPhone(), await joinOnPhone(), await joinOnPhone()];
  expect(await lost.call('entrant.find', { text: 'ELO' })).toEqual({
    found: [{ entrant: 1, name: 'Éloïse' }],
    more: 0,
  });
  await expect(lost.client.subscribe(`watch:${unrelated}:heading`)).rejects.toThrow('may not read');
  await watcher.pick(1, true);
  await lost.pick(1);
  await spare.pick(1);
  await spare.call('entrant.takeOver');

  await restart();
  for (const phone of [lost, spare, watcher]) await phone.reconnect(await app.listen());
  expect([lost, spare, watcher].map(({ own }) => own.right)).toEqual(['holds', 'asks', 'follows']);
  const [{ phone, name }] = view(`phone-desk:${organiser.id}`).requests;
  await organiser.ask('phones.answer', { phone, name, agreed: true });
  await Promise.all([lost.heard(), spare.heard()]);
  expect([lost.own.right, spare.own.right]).toEqual(['follows', 'holds']);

  const { token, codes } = view(`phones:${organiser.id}`);
  await organiser.ask('phones.renew');
  await expect.poll(() => watcher.client.identity.role).toBe('stranger');
  expect((await app.phone(token)).identity.role).toBe('stranger');
  await organiser.ask('tournament.putAway');
  await expect.poll(() => spare.outlook?.name).toBe('Éloïse');
  expect(view(`phones:${organiser.id}`).codes).toEqual(codes);

  await organiser.ask('phones.close');
  await expect.poll(() => spare.client.why).toMatch('closed this tournament');
  expect([app.app.passes.count, view(`phones:${organiser.id}`)]).toEqual([0, undefined]);
  await joinOnPhone();
  await organiser.ask('tournament.delete');
  expect(app.app.passes.count).toBe(0);
});

test('fresh passes do not let one address fill the list, and a lost pass holds no name', async () => {
  const { app, organiser, draw, joinOnPhone } = await openTournaments();
  await organiser.create(KNOCKOUT, ['Ann'], 1);
  const [lost, found] = [await joinOnPhone(), await joinOnPhone()];
  await lost.pick(1);
  await app.app.passes.revoke(lost.pass);
  await found.pick(1);
  expect(found.own.right).toBe('holds');

  await organiser.ask('phones.allowSignUp', { allowed: true });
  const [link] = app.app.passes.list({ subject: organiser.id, role: 'follower' });
  const ask = (pass, name, input, address = '192.0.2.1') =>
    app.app.dispatch({ role: pass.role, pass, address }, name, input);
  for (let tab = 0; tab < LIMITS.phonesPerAddress; tab++) {
    const own = app.app.passes.find((await ask(link, 'entrant.join', { known: '' })).reply);
    await ask(own, 'entrant.signUp', { name: `Junk ${tab}`, partner: null });
  }
  expect(draw().entrants).toHaveLength(1 + LIMITS.signUpsPerAddress);
  expect((await ask(link, 'entrant.join', { known: '' })).message).toMatch('from your address');
  expect((await ask(link, 'entrant.join', { known: '' }, '192.0.2.2')).ok).toBe(true);
});

test('a tournament that is over closes to phones when it is put away, or by the next day', async () => {
  const { app, organiser } = await openTournaments();
  for (const putAway of [true, false]) {
    await organiser.create(KNOCKOUT, ['Ann', 'Bob'], 1);
    await organiser.ask('phones.open');
    await organiser.act({ type: 'start' });
    await organiser.typeResults();
    if (putAway) await organiser.ask('tournament.putAway');
    expect(app.app.passes.count).toBe(putAway ? 0 : 2);
  }
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 19 * 3_600_000, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  await app.open();
  expect(app.app.passes.count).toBe(0);
});

test('phones follow tables that come and go, and learn of no port', async () => {
  const { app, view, organiser, draw, score, watchOnPhone } = await openTournaments();
  const [plain, wired] = await organiser.create({ kind: 'swiss' }, FOUR, 2);
  await organiser.wire(wired, app.scratch.file('no-such-port'));
  await organiser.act({ type: 'start' });
  const phone = await watchOnPhone();
  await score(plain, 17);
  await expect.poll(() => phone.view('table:0')?.players[0].total).toBe(17);
  await expect.poll(() => phone.heard).toMatch('Table 2');
  expect(phone.heard).not.toMatch('no-such-port');

  await organiser.ask('tournament.addTable');
  await organiser.act({ type: 'remove-table', table: wired });
  await expect.poll(() => phone.view('table:1')?.name).toBe('Table 3');
  expect(Object.keys(view(`phones:${organiser.id}`).codes)).toEqual(
    draw().tables.map(({ id }) => id),
  );
});

test('in a Swiss of 512, the result that ends a round sends a phone under 5 kB on any tab', async () => {
  const { organiser, draw, joinOnPhone } = await openTournaments();
  await organiser.create({ kind: 'swiss' }, names(512), 32);
  await organiser.act({ type: 'start' });
  await organiser.act({ type: 'pause', paused: true });
  await organiser.typeResults();
  for (let match = 32; match < 255; match++) {
    await organiser.act({ type: 'score', match, game: 0, scores: [], winner: match + 1 });
  }
  await organiser.act({ type: 'pause', paused: false });
  const tables = [0, 1, 2, 3, 4, 5].map((index) => `table:${index}`);
  const phones = [];
  for (const parts of [['page:standings:12'], ['page:matches:-1'], ['page:queue:0'], tables]) {
    const phone = await (await joinOnPhone()).pick(phones.length + 1);
    await phone.watch(...parts);
    await expect.poll(() => phone.view(parts[0])).toBeDefined();
    phones.push(phone);
  }
  const before = phones.map(({ client }) => client.bytesReceived);

  await organiser.typeResults(1);
  expect(draw().rounds).toHaveLength(2);
  await expect.poll(() => phones[3].view('table:5').caption).toBe('Round 2');
  await expect.poll(() => phones[1].view('page:matches:-1').page).toBe(32);
  for (const [index, phone] of phones.entries()) {
    expect((await phone.heard()).outlook.details[0]).toMatch(/^Round 2, against /);
    expect(phone.client.bytesReceived - before[index]).toBeLessThan(5000);
  }
});
