import { LIMITS } from '../../electron/api/network-limits.ts';
import { loopbackAddress } from '../support/network.ts';
import { startNginx } from '../support/nginx.ts';
import { expect, test } from '../support/phones.ts';
import { serve } from '../support/serve.ts';
import { connectClient } from '../support/socket-client.ts';
import { SocketGame } from '../support/socket-games.ts';

test('serve behind nginx and TLS, as the manual sets it up', async ({ scratch, openPhone }) => {
  const url = `https://${loopbackAddress()}:8443/`;
  let server = await serve(scratch.file('data'), ['--public-url', url]);
  const nginx = await startNginx(scratch.file('nginx'), url, server.url);
  const tls = { rejectUnauthorized: false };
  const connect = (token, options = {}) => connectClient(url, token, { ...tls, ...options });
  try {
    const game = await SocketGame.start(connect, ['Ann', 'Bob']);
    const watcher = await openPhone(`${url}#${game.link}`);
    await watcher.button('Just watch').tap();
    await game.play();

    await server.kill();
    server = await server.again();
    await game.reconnect(url, tls);
    while (game.view.stage === 'playing') await game.play();
    await watcher.says(game.view.result.headline);

    // Each client is counted by their own address, whatever they say that it is.
    const crowd = { localAddress: '127.0.0.2' };
    const lying = (index) => ({ ...crowd, headers: { 'x-forwarded-for': `192.0.2.${index}` } });
    await Promise.all(
      Array.from({ length: LIMITS.connectionsPerAddress }, (_, index) =>
        connect(null, lying(index)),
      ),
    );
    await expect(connect(null, crowd)).rejects.toThrow('Too many connections from your address');
    const maker = (index) => connect(null, { ...lying(index), localAddress: '127.0.0.3' });
    const create = (client) =>
      client.call('invitation.create', { name: 'Zed', preset: 'standard' });
    const first = await maker(1);
    await Promise.all(Array.from({ length: LIMITS.gamesPerAddress }, () => create(first)));
    await expect(create(await maker(2))).rejects.toThrow('games from your address');
    await create(await connect(null, { localAddress: '127.0.0.4' }));
    await expect(connect(null, { origin: 'https://other.test' })).rejects.toThrow('403');

    expect(nginx.log()).toContain('GET /socket');
    expect(nginx.log()).not.toContain(game.link);
    expect(server.err).toEqual([]);
  } finally {
    await Promise.all([server.kill(), nginx.stop()]);
  }
});
