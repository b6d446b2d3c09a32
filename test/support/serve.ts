import { shutbox } from './cli.ts';
import { loopbackAddress } from './network.ts';

/**
 * `shutbox serve` as a user runs it, once it listens. `kill` ends it as a power cut would, and
 * `again` starts it at the same address.
 */
export async function serve(dataDir, args = [], listen = `${loopbackAddress()}:8419`, env = {}) {
  const run = shutbox(['serve', '--data-dir', dataDir, '--listen', listen, ...args], {
    DISPLAY: undefined,
    ...env,
  });
  const url = await addressOf(run);
  return { ...run, url, again: () => serve(dataDir, args, new URL(url).host, env) };
}

export function addressOf({ child, exited, err }) {
  return new Promise<string>((resolve, reject) => {
    let printed = '';
    child.stdout.on('data', (text) => {
      const url = /listening on (\S+)\n/.exec((printed += text))?.[1];
      if (url) resolve(url);
    });
    exited.then((code) => reject(new Error(`serve exited with ${code}: ${err.join(' ')}`)));
  });
}
