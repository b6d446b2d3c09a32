// Sets up a Windows of its own for one run, and takes it down afterwards.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/runtime.mjs';
import { plugSocat } from '../support/pty.ts';
import { scratchFolder } from '../support/scratch.ts';
import { serveComPorts } from './com-ports.ts';

/** Wine's drive Z: is the whole of Linux's disk. */
export const windowsPath = (path: string) => `Z:${path.replaceAll('/', '\\')}`;

export const comPortLink = (name: string) =>
  join(process.env.WINEPREFIX, 'dosdevices', name.toLowerCase());

/** As npm installs it. A checkout's launcher looks at every source file, which is slow under Wine. */
function install(folder: string) {
  mkdirSync(join(folder, 'scripts'));
  for (const part of ['scripts/shutbox.mjs', 'scripts/runtime.mjs', 'package.json', 'out']) {
    cpSync(join(root, part), join(folder, part), { recursive: true });
  }
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'));
  // The subcommands need only Electron's Node.
  symlinkSync(process.env.WINDOWS_NODE, join(folder, 'electron.exe'));
}

export default async function setUp() {
  const scratch = scratchFolder();
  const ports = await serveComPorts((name) => plugSocat(comPortLink(name)));
  Object.assign(process.env, {
    WINEPREFIX: scratch.file('wine'),
    WINEDEBUG: '-all',
    // Wine would offer to download .NET and a browser, and add entries to the desktop's menu.
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
    DISPLAY: '',
    LC_ALL: 'C.UTF-8',
    ELECTRON_OVERRIDE_DIST_PATH: windowsPath(scratch.path),
    INSTALLED_SHUTBOX: scratch.path,
    COM_PORT_SERVER: String(ports.address().port),
  });
  install(scratch.path);
  mkdirSync(process.env.WINEPREFIX);

  // Detached, since a signal to the whole group would end it before the Windows processes.
  const server = spawn('wineserver', ['--foreground', '--persistent'], {
    stdio: 'ignore',
    detached: true,
  });
  const stopped = once(server, 'exit');
  // This ends the Windows processes too.
  const stop = () => server.kill('SIGINT');
  // Vitest skips the teardown of a run that is interrupted.
  process.once('exit', () => {
    stop();
    scratch.remove();
  });
  execFileSync('wine', ['winecfg', '-v', 'win10'], { stdio: 'ignore' });

  return async () => {
    ports.close();
    stop();
    await stopped;
  };
}
