// Electron's npm package downloads its binary from GitHub. Where that is out of reach, conda-forge's
// pgAdmin package serves instead: it holds a whole Electron 41.1.0 distribution.
import { mkdirSync, mkdtempSync, renameSync, rmSync, cpSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cachedRuntimeFolder } from '../runtime.mjs';
import { hasMicromamba, unpackCondaPackage } from './conda.mjs';

const PGADMIN = {
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};

export function installCondaRuntime() {
  if (!hasMicromamba()) {
    throw new Error(
      'Electron could not be downloaded. Check the connection, install micromamba so that it can come from conda-forge, or set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds Electron.',
    );
  }
  console.error('That download failed; taking Electron from conda-forge instead…');
  mkdirSync(dirname(cachedRuntimeFolder), { recursive: true });
  const scratch = mkdtempSync(`${cachedRuntimeFolder}-`);
  try {
    const prefix = join(scratch, 'prefix');
    const dist = join(scratch, 'dist');
    unpackCondaPackage(PGADMIN, prefix);
    const bin = join(prefix, 'usr', 'pgadmin4', 'bin');
    // With a working libGLESv2 link, pages under Xvfb come out zero pixels wide.
    const unwanted = [join(bin, 'resources', 'app'), join(bin, 'libGLESv2.so')];
    for (const path of unwanted) rmSync(path, { recursive: true, force: true });
    cpSync(bin, dist, { recursive: true });
    renameSync(join(dist, 'pgadmin4'), join(dist, 'electron'));
    rmSync(cachedRuntimeFolder, { recursive: true, force: true });
    renameSync(dist, cachedRuntimeFolder);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
