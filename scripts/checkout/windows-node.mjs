import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cachedRuntimeFolder } from '../runtime.mjs';
import { hasMicromamba, unpackCondaPackage } from './conda.mjs';

const VERSION = '22.22.2';
const NODE = {
  spec: `nodejs=${VERSION}`,
  platform: 'win-64',
  sha256: 'cfc634e30f0a8346eff67d9f49590c41d906907bb0cf34b8ef92a28b65c7c72a',
};

/** @returns {string} the path of a node.exe for Wine to run, which is fetched if need be */
export function requireWindowsNode() {
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    throw new Error('the tests under Wine need Linux on x64.');
  }
  const node = join(dirname(cachedRuntimeFolder), `windows-node-${VERSION}`, 'node.exe');
  if (existsSync(node)) return node;
  if (!hasMicromamba()) {
    throw new Error('Node for Windows comes from conda-forge. Install micromamba to fetch it.');
  }
  console.error('Fetching Node for Windows from conda-forge, once…');
  mkdirSync(dirname(node), { recursive: true });
  const scratch = mkdtempSync(`${node}-`);
  try {
    unpackCondaPackage(NODE, join(scratch, 'prefix'));
    renameSync(join(scratch, 'prefix', 'node.exe'), node);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return node;
}
