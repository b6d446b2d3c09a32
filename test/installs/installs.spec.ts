// Each way of installing Shutbox, outside the checkout.
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };
import { root, sandboxSwitches } from '../../scripts/runtime.mjs';
import { expect, test } from '../support/app.ts';
import { checkInstall } from './checks.ts';
import { AS_A_USER } from './installed-app.ts';

/** dpkg looks for its helpers in folders that only root has on the PATH. */
const env = { ...AS_A_USER, PATH: `${process.env.PATH}:/usr/sbin:/sbin` };
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

function released(ending: string) {
  const isIt = (name) => name.startsWith(`shutbox-${manifest.version}-`) && name.endsWith(ending);
  return join(root, 'release', readdirSync(join(root, 'release')).find(isIt));
}

const SOURCES = {
  'a git URL': () => `git+${pathToFileURL(root).href.replace(/\/$/, '')}`,
  'the packed tarball': (folder) =>
    join(folder, run(root, 'npm', 'pack', '--silent', '--pack-destination', folder).trim()),
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`npm install of ${name}`, async ({ scratch, plugIn }) => {
    const project = scratch.file('project');
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{}');
    run(
      project,
      'npm',
      'install',
      '--prefer-offline',
      '--no-audit',
      '--no-fund',
      source(scratch.path),
    );
    const program = join(project, 'node_modules', '.bin', 'shutbox');

    const lines = run(
      project,
      program,
      'score',
      '--simulate',
      '--json',
      '--data-dir',
      scratch.file('data'),
    );
    expect(JSON.parse(lines.trim().split('\n').at(-1)).event).toBe('result');
    await checkInstall(program, [], scratch, await plugIn());
  });
}

test('the archive of the packaged app', async ({ scratch, plugIn }) => {
  run(scratch.path, 'tar', '-xzf', released('.tar.gz'));
  const program = scratch.file('shutbox/shutbox');

  const fuses = await getCurrentFuseWire(program);
  const isOn = (fuse) => String.fromCharCode(fuses[FuseV1Options[fuse]]) === '1';
  const watched = [
    'RunAsNode',
    'EnableNodeOptionsEnvironmentVariable',
    'EnableNodeCliInspectArguments',
    'GrantFileProtocolExtraPrivileges',
    'OnlyLoadAppFromAsar',
  ];
  expect(watched.filter(isOn)).toEqual(['OnlyLoadAppFromAsar']);

  await checkInstall(program, sandboxSwitches, scratch, await plugIn());
});

test('the deb', async ({ scratch, plugIn }) => {
  // A root of its own, with this system's list of packages, against which dpkg checks its needs.
  const system = scratch.file('system');
  const inSystem = (path: string) => join(system, path);
  for (const folder of ['info', 'updates']) {
    mkdirSync(inSystem(`var/lib/dpkg/${folder}`), { recursive: true });
  }
  cpSync('/var/lib/dpkg/status', inSystem('var/lib/dpkg/status'));
  const dpkg = (...args) =>
    run(system, 'dpkg', `--root=${system}`, '--force-not-root', '--log=/dev/null', ...args);
  dpkg('--install', released('.deb'));
  expect(dpkg('--status', 'shutbox')).toContain('Status: install ok installed');

  const entry = readFileSync(inSystem('usr/share/applications/shutbox.desktop'), 'utf8');
  const field = (name: string) => new RegExp(`^${name}=(.+)$`, 'm').exec(entry)[1];
  const icon = readFileSync(inSystem(`usr/share/icons/hicolor/512x512/apps/${field('Icon')}.png`));
  expect(icon.readUInt32BE(16)).toBe(512);
  expect(readFileSync(inSystem('usr/lib/udev/rules.d/70-shutbox.rules'), 'utf8')).toContain(
    'uaccess',
  );
  expect(statSync(inSystem('opt/shutbox/chrome-sandbox')).mode & 0o7777).toBe(0o4755);

  await checkInstall(
    inSystem(`usr/bin/${field('Exec')}`),
    sandboxSwitches,
    scratch,
    await plugIn(),
  );
  dpkg('--purge', 'shutbox');
  expect(readdirSync(system)).toEqual(['var']);
});
