import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';

// As on a machine that has no nginx.
vi.mock('../../scripts/checkout/system-packages.mjs', async (original) => ({
  ...(await original()),
  findProgram: () => undefined,
}));

test('nginx is unpacked once and never installed, so no service starts', async () => {
  const { file, remove } = scratchFolder();
  onTestFinished(remove);
  for (const folder of ['bin', 'deb/DEBIAN', 'deb/usr/sbin']) {
    mkdirSync(file(folder), { recursive: true, mode: 0o755 });
  }
  const script = (name, text) => writeFileSync(file(name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  const control = 'Package: nginx\nVersion: 1\nArchitecture: all\nMaintainer: a\nDescription: b\n';
  writeFileSync(file('deb/DEBIAN/control'), control);
  script('deb/usr/sbin/nginx', 'echo unpacked');
  script(
    'bin/apt-get',
    `[ $2 = update ] && exit; echo $2 >> ${file('asked')}; dpkg-deb --build ${file('deb')} .`,
  );
  vi.stubEnv('PATH', `${file('bin')}:${process.env.PATH}`);
  vi.stubEnv('XDG_CACHE_HOME', file('cache'));
  onTestFinished(() => void vi.unstubAllEnvs());

  const { requireNginx } = await import('../../scripts/checkout/nginx.mjs');
  expect(String(execFileSync(requireNginx()))).toBe('unpacked\n');
  requireNginx();
  expect(readFileSync(file('asked'), 'utf8')).toBe('download\n');
});
