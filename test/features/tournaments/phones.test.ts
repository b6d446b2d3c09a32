import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { PhoneServer } from '../../../electron/server/phone-server.ts';
import { root } from '../../../scripts/runtime.mjs';
import { ADDRESS, openStream, openTournaments } from './open-tournaments.ts';

async function statusOf(url, options) {
  const [response] = await once(request(url, { agent: false, ...options }).end(), 'response');
  return response.resume().statusCode;
}

test('phones see one tournament and its page, and nothing else', async () => {
  const { app, call, view, organiser, score, watchOnPhone } = await openTournaments();

  await organiser.create({ kind: 'swiss' }, ['Unrelated', 'People'], 1);
  const [plain, wired] = await organiser.create({ kind: 'swiss' }, ['Ann', 'Bob', 'Cy', 'Dot'], 2);
  await organiser.wire(wired, app.scratch.file('no-such-port'));
  await organiser.act({ type: 'start' });
  expect(view(`phones:${organiser.id}`)).toBeUndefined();
  expect(await call('phones.networks')).toMatchObject([{ address: ADDRESS }]);

  const phone = await watchOnPhone();
  const { url } = view(`phones:${organiser.id}`);
  const page = await openStream(url);
  expect(page.headers['content-security-policy']).toMatch("default-src 'none'");
  const { pathname } = new URL(url);
  for (const path of ['/', '/news', `${pathname}../renderer/index.html`, `${pathname}assets/`]) {
    expect(await statusOf(url, { path })).toBe(404);
  }
  for (const method of ['POST', 'PUT', 'DELETE']) {
    expect(await statusOf(`${url}news`, { method })).toBe(405);
  }

  await score(plain, 17);
  await expect.poll(() => phone.heard).toMatch('"total":17');
  await expect.poll(() => phone.heard).toMatch('"boxDown":true');
  expect(phone.heard).not.toMatch(/Unrelated|no-such-port/);

  await call('phones.stop');
  await expect.poll(() => phone.stream.destroyed).toBe(true);
  expect(view(`phones:${organiser.id}`)).toBeUndefined();
});

test('a phone that stops reading is dropped, and only 200 watch at once', async () => {
  const server = new PhoneServer(() => []);
  onTestFinished(() => server.close());
  const news = `${await server.listen(ADDRESS, 'key', join(root, 'out', 'phone'))}news`;

  const [stalled, reading] = [await openStream(news), await openStream(news)];
  let read = 0;
  reading.on('data', ({ length }) => (read += length));
  const megabyte = [{ topic: 'draw:cup', patch: { filler: 'x'.repeat(1e6) } }];
  for (let sent = 1; sent <= 30; sent++) {
    server.send(megabyte);
    await expect.poll(() => read).toBeGreaterThan(sent * 1e6);
  }
  stalled.resume();
  await expect.poll(() => stalled.destroyed).toBe(true);
  expect(reading.destroyed).toBe(false);

  const statuses = [];
  for (let phone = 0; phone < 200; phone++) statuses.push((await openStream(news)).statusCode);
  expect(statuses).toEqual([...Array(199).fill(200), 503]);
});

test('after a restart the phones stay off, and the desk knows that they were on', async () => {
  const { call, view, organiser, desk, restart } = await openTournaments();

  await organiser.create({ kind: 'swiss' }, ['Ann', 'Bob'], 1);
  await organiser.act({ type: 'start' });
  await organiser.ask('phones.start', { address: ADDRESS });
  await organiser.ask('tournament.open');
  expect(desk().phonesWereAt).toBe(null);
  await restart();
  expect([desk().phonesWereAt, view(`phones:${organiser.id}`)]).toEqual([ADDRESS, undefined]);

  await organiser.ask('phones.start', { address: ADDRESS });
  await call('phones.stop');
  await organiser.ask('tournament.open');
  await restart();
  expect(desk().phonesWereAt).toBe(null);
});

test('phones follow tables that come and go, and one that connects late is sent all of it', async () => {
  const { view, organiser, draw, says, score, watchOnPhone } = await openTournaments();
  const [first] = await organiser.create({ kind: 'swiss' }, ['Ann', 'Bob', 'Cy', 'Dot'], 1);
  await organiser.act({ type: 'start' });
  await score(first, 17);
  await says(first, 'Cy to roll');
  const { views } = await watchOnPhone();
  const sheetOn = (table) => views[`table:${table}`]?.game?.sheet;
  await expect.poll(() => sheetOn(first)).toEqual(view(`table:${first}`).game.sheet);

  await organiser.ask('tournament.addTable');
  const second = draw().tables[1].id;
  await score(second, 4);
  await expect.poll(() => sheetOn(second)?.rows[0].total).toBe(4);
  await organiser.act({ type: 'remove-table', table: first });
  await expect.poll(() => views[`table:${first}`]).toBe(null);
  await expect.poll(() => views[`draw:${organiser.id}`]).toEqual(draw());
});
