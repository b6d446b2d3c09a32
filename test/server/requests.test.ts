// The page, and which requests are taken to be meant for this server.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { clientOf, playersUrl } from '../../electron/server/addresses.ts';
import { root } from '../../scripts/runtime.mjs';
import { openApp, TestApp } from '../support/open-app.ts';
import { connectClient } from '../support/socket-client.ts';

async function ask(url, path, headers = {}, method = 'GET') {
  const { hostname: host, port } = new URL(url);
  const sent = request({ host, port, path, headers, method, agent: false }).end();
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, ...response.headers, body: await buffer(response) };
}

const opens = (url, options) =>
  connectClient(url, null, options).then(
    (client) => client.close().then(() => 'open'),
    ({ message }) => /\d+/.exec(message)[0],
  );

test('the page comes compressed and cacheable, and nothing else comes at all', async () => {
  const url = await (await openApp()).listen();
  const page = await ask(url, '/');
  expect(page['cache-control']).toBe('no-cache');
  expect(page['content-security-policy']).toContain("default-src 'none'");
  expect((await ask(url, '/?from=chat', { 'if-none-match': page.etag })).status).toBe(304);

  const [script] = /\/assets\/[^"]+\.js/.exec(page.body.toString());
  const built = readFileSync(join(root, 'out', 'phone', script));
  for (const [accepted, encoding, decode] of [
    ['gzip, deflate', 'gzip', gunzipSync],
    ['gzip, br', 'br', brotliDecompressSync],
    ['br;q=0, gzip;q=0', undefined, (body) => body],
  ] as const) {
    const file = await ask(url, script, { 'accept-encoding': accepted, range: 'bytes=9-2' });
    expect([file['content-encoding'], file.vary]).toEqual([encoding, 'accept-encoding']);
    expect(file['cache-control']).toContain('immutable');
    expect(decode(file.body).equals(built)).toBe(true);
  }

  for (const path of ['/../main/cli.js', '/assets/..%2f..%2fmain/cli.js', '/assets/', '/%', '//']) {
    expect((await ask(url, path)).status, path).toBe(404);
  }
  expect((await ask(url, '/', {}, 'POST')).status).toBe(405);
});

test('another site can neither open the socket nor lend the server its name', async () => {
  const url = await (await openApp()).listen();
  const { host, hostname } = new URL(url);
  expect(await opens(url, {})).toBe('open');
  const strangers = ['http://other.test', `http://${hostname}:1`, `https://${host}`, 'null', ''];
  for (const origin of strangers) expect(await opens(url, { origin }), origin).toBe('403');

  for (const name of ['other.test:8419', `${hostname}.other.test`, '192.0.2.1', 'a b']) {
    expect((await ask(url, '/', { host: name })).status, name).toBe(403);
    expect(await opens(url, { origin: `http://${name}`, headers: { host: name } })).toBe('403');
  }
});

test('behind a proxy, the public address counts, and only with its own scheme', async () => {
  const opened = await Object.assign(new TestApp(), { headless: true }).open();
  const site = { host: '127.0.0.1', port: 0, publicUrl: 'https://games.test/box/' };
  const url = await opened.app.network.serve(site);
  const headers = { host: 'games.test' };
  for (const path of ['/', '/box/', '/box/health']) {
    expect((await ask(url, path, headers)).status, path).toBe(200);
  }
  expect(await opens(url, { origin: 'https://games.test', headers })).toBe('open');
  expect(await opens(url, { origin: 'https://games.test' })).toBe('open');
  expect(await opens(url, { origin: 'http://games.test', headers })).toBe('403');

  await opened.app.storage.close();
  expect((await ask(url, '/health')).status).toBe(503);
});

test('a link names an address that can be opened', () => {
  vi.stubEnv('SHUTBOX_PHONE_ADDRESS', '192.168.1.20');
  expect(['0.0.0.0', '::', '::1'].map((host) => playersUrl({ host, port: 80 }))).toEqual([
    'http://192.168.1.20:80/',
    'http://192.168.1.20:80/',
    'http://[::1]:80/',
  ]);
});

test.each([
  // The peer, what it says that it forwards for, whether there is a public address, and who counts.
  ['127.0.0.1', undefined, false, undefined],
  ['::ffff:127.0.0.1', '192.0.2.7', false, '192.0.2.7'],
  ['::1', '198.51.100.1, 192.0.2.7', true, '192.0.2.7'],
  ['::1', '2001:db8:1:2:3:4:5:6', true, [0x2001, 0xdb8, 1, 2].join(':')],
  ['172.17.0.1', '192.0.2.7', true, '192.0.2.7'],
  ['172.17.0.1', 'nonsense', true, '172.17.0.1'],
  ['192.168.1.20', '127.0.0.1', false, '192.168.1.20'],
  ['::ffff:203.0.113.5', '127.0.0.1', true, '203.0.113.5'],
])('limits count %s, forwarding %s, rightly', (remoteAddress, forwarded, isPublic, counted) => {
  const site = { host: '::', port: 1, publicUrl: isPublic ? 'https://games.test/' : undefined };
  const asked = { socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } };
  expect(clientOf(site, asked)).toBe(counted);
});
