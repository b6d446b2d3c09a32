// Runs the checkout's tasks with everything that they need in place: `run.mjs TASK… [-- ARG…]`.
import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root, sandboxSwitches } from '../runtime.mjs';
import { requireBootloaders } from './bootloaders.mjs';
import { buildIfStale } from './build.mjs';
import { requireNginx } from './nginx.mjs';
import { prepareCheckout, prepareRuntime } from './prepare.mjs';
import { requirePrograms } from './system-packages.mjs';
import { requireWindowsNode } from './windows-node.mjs';

const modules = join(root, 'node_modules');
const playwright = join(modules, '@playwright', 'test', 'cli.js');
const vitest = join(modules, 'vitest', 'vitest.mjs');

/** Tests run on Electron's own Node, which has node:sqlite and is the runtime that ships. */
const AS_NODE = { ELECTRON_RUN_AS_NODE: '1' };

/** Tests import the source itself. With a cache, its types are stripped only once. */
const CACHED = { ...AS_NODE, NODE_COMPILE_CACHE: join(tmpdir(), 'node-compile-cache') };

/** @type {Record<string, (args: string[]) => void | Promise<void>>} */
const tasks = {
  build: buildIfStale,
  async package() {
    const { packageApp } = await import('./package.mjs');
    await packageApp(prepareCheckout());
  },
  dev() {
    const vite = join(modules, 'electron-vite', 'bin', 'electron-vite.js');
    run([process.execPath, vite, 'dev', '--', ...sandboxSwitches], {
      ELECTRON_EXEC_PATH: prepareRuntime(),
    });
  },
  unit(args) {
    requirePrograms({ socat: 'socat' });
    requireBootloaders();
    run([prepareCheckout(), vitest, 'run', ...args], CACHED);
  },
  // These two need no pty, and so run on Windows and macOS too.
  portable(args) {
    run([prepareCheckout(), vitest, 'run', '--config=test/portable.config.ts', ...args], CACHED);
  },
  packaged(args) {
    run(
      [...virtualDisplay(), process.execPath, playwright, 'test', '--project=packaged', ...args],
      {},
    );
  },
  windows(args) {
    const env = { ...AS_NODE, WINDOWS_NODE: requireWindowsNode() };
    requirePrograms({ socat: 'socat', wine: 'wine', wineserver: 'wine' });
    run([prepareCheckout(), vitest, 'run', '--config=test/windows/vitest.config.ts', ...args], env);
  },
  e2e: playwrightProject('e2e'),
  'long-unit': () => tasks.unit?.(['--config=test/long.config.ts']),
  'long-e2e': playwrightProject('long-e2e'),
  installs: playwrightProject('installs'),
  'long-install': playwrightProject('long-install'),
  bench: playwrightProject('bench'),
  soak: playwrightProject('soak'),
  screenshots: playwrightProject('screenshots'),
};

/**
 * @param {string} project
 * @returns {(args: string[]) => void}
 */
function playwrightProject(project) {
  return (args) => {
    requirePrograms({ socat: 'socat', chromium: 'chromium', openssl: 'openssl' });
    requireBootloaders();
    const nginx = project === 'e2e' ? { SHUTBOX_NGINX: requireNginx() } : undefined;
    const command = [
      prepareCheckout(),
      '--disable-warning=ExperimentalWarning',
      playwright,
      'test',
      `--project=${project}`,
      ...args,
    ];
    run([...virtualDisplay(), ...command], project === 'soak' ? CACHED : { ...AS_NODE, ...nginx });
  };
}

/** Tests get a display of their own, so that their size is known and no key goes astray. */
function virtualDisplay() {
  if (process.platform !== 'linux') return [];
  requirePrograms({ 'xvfb-run': 'xvfb', xauth: 'xauth' });
  return ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1920x1200x24'];
}

/**
 * @param {string[]} command
 * @param {Record<string, string>} extraEnv
 */
function run([program = '', ...args], extraEnv) {
  const env = { ...process.env, ...extraEnv };
  const { status } = spawnSync(program, args, { cwd: root, env, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

try {
  const words = process.argv.slice(2);
  const split = words.includes('--') ? words.indexOf('--') : words.length;
  for (const name of words.slice(0, split)) {
    const task = tasks[name];
    if (!task) throw new Error(`there is no task called ${name}.`);
    await task(words.slice(split + 1));
  }
} catch (error) {
  console.error(`shutbox: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}
