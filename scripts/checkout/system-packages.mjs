import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The Debian package behind each library that Electron needs and that the others don't bring. */
const LIBRARY_PACKAGES = {
  'libgtk-3.so.0': 'libgtk-3-0',
  'libnss3.so': 'libnss3',
  'libgbm.so.1': 'libgbm1',
  // On Ubuntu 24.04 `libasound2` is a virtual package, which apt refuses. This brings the real one.
  'libasound.so.2': 'libasound2-dev',
};

/** Makes sure that Electron can load on Linux. */
export function requireElectronLibraries() {
  if (process.platform !== 'linux') return;
  const known = spawnSync('/sbin/ldconfig', ['-p'], { encoding: 'utf8' });
  if (known.status !== 0) return;
  const missing = Object.entries(LIBRARY_PACKAGES).filter(([file]) => !known.stdout.includes(file));
  installPackages(missing.map(([, name]) => name));
}

/** @param {string} program */
export function findProgram(program) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return folders.map((folder) => join(folder, program)).find(existsSync);
}

/** @param {Record<string, string>} packages the Debian package that holds each program */
export function requirePrograms(packages) {
  const missing = Object.entries(packages).filter(([program]) => !findProgram(program));
  installPackages(missing.map(([, name]) => name));
}

/** @param {string[]} names Debian packages: installed as root, named to everyone else */
export function installPackages(names) {
  if (names.length === 0) return;
  if (process.platform !== 'linux') throw new Error(`this needs ${names.join(', ')} on the PATH.`);
  const remedy = `sudo apt-get install -y ${names.join(' ')}`;
  if (process.getuid?.() !== 0) throw new Error(`system packages are missing. Run: ${remedy}`);

  console.error(`Installing ${names.join(', ')}…`);
  aptGet(['update']);
  const { status, stderr } = aptGet(['install', '-y', '--no-install-recommends', ...names]);
  if (status !== 0) throw new Error(`"${remedy}" failed. ${stderr}`.trim());
}

/**
 * @param {string} name a Debian package, which is not installed
 * @param {string} folder
 */
export function downloadPackage(name, folder) {
  if (!findProgram('apt-get')) throw new Error(`this needs ${name} on the PATH.`);
  if (process.getuid?.() === 0) aptGet(['update']);
  const { status, stderr } = aptGet(['download', name], folder);
  if (status !== 0) throw new Error(`"apt-get download ${name}" failed. ${stderr}`.trim());
}

/**
 * @param {string[]} args
 * @param {string} [cwd]
 */
function aptGet(args, cwd) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync('apt-get', ['-qq', ...args], { cwd, env, encoding: 'utf8' });
}
