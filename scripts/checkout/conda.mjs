import { execFileSync, spawnSync } from 'node:child_process';

export function hasMicromamba() {
  return spawnSync('micromamba', ['--version']).status === 0;
}

/**
 * Puts one build of a conda-forge package, known by its checksum, in the new folder `prefix`.
 * @param {{ spec: string, sha256: string, platform?: string }} wanted
 * @param {string} prefix
 */
export function unpackCondaPackage({ spec, sha256, platform }, prefix) {
  const target = platform ? ['--platform', platform] : [];
  /** @type {unknown} */
  const answer = JSON.parse(micromamba('search', '-c', 'conda-forge', ...target, spec, '--json'));
  const { result } = /** @type {{ result: { pkgs: { sha256: string, url: string }[] } }} */ (
    answer
  );
  const match = result.pkgs.find((build) => build.sha256 === sha256);
  if (!match) throw new Error(`conda-forge has no ${spec} for ${platform ?? 'this machine'}.`);
  // Installing by address skips the dependencies, which are not needed and may not solve.
  micromamba('create', '-y', '-p', prefix, ...target, match.url);
}

/** @param {string[]} args */
function micromamba(...args) {
  return execFileSync('micromamba', args, { encoding: 'utf8', stdio: 'pipe' });
}
