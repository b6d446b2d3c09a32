import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { root } from '../../scripts/runtime.mjs';

const ON_WINDOWS = process.platform === 'win32';

/** Under Wine it is an installed copy. */
export const LAUNCHER = join(process.env.INSTALLED_SHUTBOX ?? root, 'scripts', 'shutbox.mjs');

/** The `shutbox` command, through its launcher, as a user runs it. */
export function shutbox(args: string[], env: Record<string, string | undefined> = {}) {
  const child = spawn(process.execPath, [LAUNCHER, ...args], {
    env: { ...process.env, ...env },
    // A group of its own, so that `kill` reaches the subcommand as well as the launcher. Windows has
    // no groups, and ends a process's children with it.
    detached: !ON_WINDOWS,
  });
  child.stdin.on('error', () => {});
  const run = {
    child,
    out: [] as string[],
    err: [] as string[],
    exited: once(child, 'close').then(([code]) => code as number | null),
    events: () => run.out.map((line) => JSON.parse(line)),
    type: (line: string) => child.stdin.write(`${line}\n`),
    async kill() {
      if (child.exitCode === null && child.signalCode === null)
        process.kill(ON_WINDOWS ? child.pid! : -child.pid!, 'SIGKILL');
      await run.exited;
    },
  };
  createInterface({ input: child.stdout }).on('line', (line) => run.out.push(line));
  createInterface({ input: child.stderr }).on('line', (line) => run.err.push(line));
  return run;
}

export async function shutboxToEnd(args: string[], env?: Record<string, string | undefined>) {
  const run = shutbox(args, env);
  run.child.stdin.end();
  return { ...run, code: await run.exited };
}
