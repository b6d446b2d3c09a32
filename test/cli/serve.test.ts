import { existsSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { shutboxToEnd } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';
import { serve } from '../support/serve.ts';
import { connectClient } from '../support/socket-client.ts';

function folder() {
  const scratch = scratchFolder();
  onTestFinished(() => scratch.remove());
  return scratch;
}

test('serve says where it is, keeps others off its port and its data, and stops cleanly', async () => {
  const scratch = folder();
  const server = await serve(scratch.file('data'), ['--public-url', 'https://games.test/box']);
  onTestFinished(server.kill);
  const health = await fetch(new URL('health', server.url));
  expect([health.status, await health.text()]).toEqual([200, 'ok\n']);
  const phone = await connectClient(server.url);
  await phone.subscribe('network');
  expect(phone.identity).toEqual({ role: 'visitor' });
  expect(phone.views.network.url).toBe('https://games.test/box/');

  const { host } = new URL(server.url);
  const [samePort, sameData] = await Promise.all([
    shutboxToEnd(['serve', '--listen', host, '--data-dir', scratch.file('other')]),
    shutboxToEnd(['serve', '--listen', '127.0.0.1:0', '--data-dir', scratch.file('data')]),
  ]);
  expect([samePort.code, ...samePort.err]).toEqual([
    1,
    `shutbox: Cannot listen on ${host}. Another program has that port.`,
  ]);
  expect([sameData.code, ...sameData.err]).toEqual([1, expect.stringMatching(/already running/)]);

  server.child.kill('SIGTERM');
  expect(await server.exited).toBe(0);
  expect((await phone.closed).code).toBe(1001);
  expect(server.out).toEqual([
    `Shutbox is listening on ${server.url}`,
    'Players open https://games.test/box/',
  ]);
  expect(server.err).toEqual([]);
  expect(existsSync(scratch.file('data/shutbox.db-wal'))).toBe(false);

  // Ctrl+C goes to the launcher and to the subcommand, which so gets it twice.
  const again = await server.again();
  onTestFinished(again.kill);
  process.kill(-again.child.pid, 'SIGINT');
  expect(await again.exited).toBe(0);
});

test('a wrong address is refused before any data is made, and the default is loopback', async () => {
  const data = folder().file('data');
  const [help, ...refused] = await Promise.all(
    [['--help'], ['--listen', '8419'], ['--public-url', 'games.test']].map((args) =>
      shutboxToEnd(['serve', '--data-dir', data, ...args]),
    ),
  );
  expect(help.out.join(' ')).toMatch(/default:\s+127\.0\.0\.1:8419/);
  for (const { code, err } of refused) {
    expect([code, ...err]).toEqual([2, expect.stringContaining('such as')]);
  }
  expect(existsSync(data)).toBe(false);
});
