import { Command, InvalidArgumentError, Option } from 'commander';
import { USUAL_PORT } from '../api/socket.ts';
import type { Site } from '../server/addresses.ts';
import { dataDirOf, dataDirOption } from './game-options.ts';

interface ServeOptions {
  readonly listen: Site;
  readonly publicUrl?: string;
  readonly dataDir?: string;
}

const LOOPBACK: Site = { host: '127.0.0.1', port: USUAL_PORT };
const MAX_PORT = 65_535;

export function serveCommand(): Command {
  return new Command('serve')
    .description('host games for browsers, with no window')
    .addOption(
      new Option('--listen <host:port>', 'where to listen; port 0 takes any that is free')
        .argParser(parseListen)
        .default(LOOPBACK, `${LOOPBACK.host}:${LOOPBACK.port}`),
    )
    .option('--public-url <url>', 'the address that players open, if a proxy is between', parseUrl)
    .addOption(dataDirOption())
    .action(async (options: ServeOptions) => {
      const { hostGames } = await import('./serve/host-games.ts');
      await hostGames(dataDirOf(options), { ...options.listen, publicUrl: options.publicUrl });
    });
}

function parseListen(text: string): Site {
  const [, inBrackets, plain, port] = /^(?:\[([\da-f:.]+)\]|([\w.-]+)):(\d+)$/i.exec(text) ?? [];
  const host = inBrackets ?? plain;
  if (host === undefined || Number(port) > MAX_PORT) {
    throw new InvalidArgumentError('Give a host and a port, such as 127.0.0.1:8419 or [::]:8419.');
  }
  return { host, port: Number(port) };
}

function parseUrl(text: string): string {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== url.origin + url.pathname) {
    throw new InvalidArgumentError('Give a plain web address, such as https://games.example.org.');
  }
  return url.href.endsWith('/') ? url.href : `${url.href}/`;
}
