import { once } from 'node:events';
import { get, request } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Thread } from '../../../electron/workers/thread.ts';
import { root } from '../../../scripts/runtime.mjs';
import { LOOPBACK } from '../../support/tournament-night.ts';
import { openHall } from './open-tournaments.ts';

const ADDRESS = LOOPBACK.SHUTBOX_PHONE_ADDRESS;
const PAGE = join(root, 'out', 'phone');
vi.stubEnv('SHUTBOX_PHONE_ADDRESS', ADDRESS);

async function open(url) {
  const asking = get(url, { agent: false }).on('error', () => {});
  onTestFinished(() => asking.destroy());
  const [response] = await once(asking, 'response');
  return response.on('error', () => {});
}

async function statusOf(url, options) {
  const [response] = await once(request(url, { agent: false, ...options }).end(), 'response');
  return response.resume().statusCode;
}

test('phones see one tournament and its page, and nothing else', async () => {
  const { venue, call, view, night, score } = await openHall();
  venue.shell.phonePage = PAGE;
  await night.create({ kind: 'swiss' }, ['Unrelated', 'People'], 1);
  const [plain, wired] = await night.create({ kind: 'swiss' }, ['Ann', 'Bob', 'Cy', 'Dot'], 2);
  await night.wire(wired, join(venue.storage.folder, 'no-such-port'));
  await night.act({ type: 'start' });
  expect(view(`phones:${night.id}`)).toBeUndefined();
  expect(await call('phones.networks')).toMatchObject([{ address: ADDRESS }]);

  await night.ask('phones.start', { address: ADDRESS });
  const { url } = view(`phones:${night.id}`);
  const page = await open(url);
  expect(page.headers['content-security-policy']).toMatch("default-src 'none'");
  const { pathname } = new URL(url);
  for (const path of ['/', '/news', `${pathname}../renderer/index.html`, `${pathname}assets/`]) {
    expect(await statusOf(url, { path })).toBe(404);
  }
  for (const method of ['POST', 'PUT', 'DELETE']) {
    expect(await statusOf(`${url}news`, { method })).toBe(405);
  }

  let heard = '';
  const stream = await open(`${url}news`);
  createInterface({ input: stream })
    .on('line', (line) => (heard += line))
    .on('error', () => {});
  await score(plain, 17);
  await expect.poll(() => heard).toMatch('"total":17');
  await expect.poll(() => heard).toMatch('"boxDown":true');
  expect(heard).not.toMatch(/Unrelated|no-such-port/);

  await call('phones.stop');
  await expect.poll(() => stream.destroyed).toBe(true);
  expect(view(`phones:${night.id}`)).toBeUndefined();
});

test('a phone that stops reading is dropped, and only 200 watch at once', async () => {
  const script = new URL('../../../electron/features/tournaments/phone-worker.ts', import.meta.url);
  const thread = new Thread(script, { job: 'The phone view' });
  const { calls } = thread;
  onTestFinished(() => thread.stop());
  const news = `${await calls.listen(ADDRESS, 'key', PAGE)}news`;

  const [stalled, reading] = [await open(news), await open(news)];
  let read = 0;
  reading.on('data', ({ length }) => (read += length));
  const megabyte = JSON.stringify({ draw: { filler: 'x'.repeat(1e6) }, tables: {} });
  for (let sent = 1; sent <= 30; sent++) {
    await calls.tell(megabyte);
    await expect.poll(() => read).toBeGreaterThan(sent * 1e6);
  }
  stalled.resume();
  await expect.poll(() => stalled.destroyed).toBe(true);
  expect(reading.destroyed).toBe(false);

  await calls.tell(JSON.stringify({ draw: { filler: '' }, tables: {} }));
  const statuses = [];
  for (let phone = 0; phone < 200; phone++) statuses.push((await open(news)).statusCode);
  expect(statuses).toEqual([...Array(199).fill(200), 503]);
});

test('after a restart the phones stay off, and the desk knows that they were on', async () => {
  const { venue, call, view, night, desk, reopen } = await openHall();
  venue.shell.phonePage = PAGE;
  await night.create({ kind: 'swiss' }, ['Ann', 'Bob'], 1);
  await night.act({ type: 'start' });
  await night.ask('phones.start', { address: ADDRESS });
  await night.ask('tournament.open');
  expect(desk().phonesWereAt).toBe(null);
  await reopen();
  expect([desk().phonesWereAt, view(`phones:${night.id}`)]).toEqual([ADDRESS, undefined]);

  await night.ask('phones.start', { address: ADDRESS });
  await call('phones.stop');
  await night.ask('tournament.open');
  await reopen();
  expect(desk().phonesWereAt).toBe(null);
});
