// Installing Debian's nginx would start it on port 80, now and at every boot. So it is only unpacked.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cachedRuntimeFolder } from '../runtime.mjs';
import { downloadPackage, findProgram } from './system-packages.mjs';

/** @returns {string} the path of the system's nginx, or of a copy that is fetched if need be */
export function requireNginx() {
  const cached = join(dirname(cachedRuntimeFolder), 'nginx');
  const found = findProgram('nginx') ?? (existsSync(cached) ? cached : undefined);
  if (found) return found;
  console.error('Fetching nginx, once…');
  mkdirSync(dirname(cached), { recursive: true });
  const scratch = mkdtempSync(`${cached}-`);
  try {
    downloadPackage('nginx', scratch);
    execFileSync('dpkg-deb', ['--extract', ...readdirSync(scratch), 'files'], { cwd: scratch });
    const program = join(scratch, 'files', 'usr', 'sbin', 'nginx');
    // Before Debian 12 and Ubuntu 24.04, the program is in another package.
    if (!existsSync(program)) throw new Error('this needs nginx on the PATH.');
    renameSync(program, cached);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return cached;
}
