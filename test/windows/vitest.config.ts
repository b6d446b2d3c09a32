import { defineConfig } from 'vitest/config';
import { root } from '../../scripts/runtime.mjs';
import { winePool } from './wine-pool.ts';

const SHARED_TESTS = [
  'test/cli/{export,odds,roster,score}.test.ts',
  'test/database/{backups,failures}.test.ts',
  'test/devices/link.test.ts',
  'test/features/storage/restoring.test.ts',
];

/** The titles of tests that Wine cannot run. */
const LEFT_OUT = [
  // Wine lets two programs open one port, which Windows does not.
  'says that a port is busy',
  // These need Linux's prlimit, and its users and chmod.
  'a write that the system refuses is reported',
  'a database that was opened while it was read-only',
  // Windows always has a display.
  'with no display',
];

const patience = {
  root,
  testTimeout: 120_000,
  expect: { requireAssertions: true, poll: { timeout: 45_000, interval: 20 } },
};

export default defineConfig({
  test: {
    root,
    globalSetup: 'test/windows/wine.ts',
    maxWorkers: 2,
    testNamePattern: new RegExp(`^(?!.*(${LEFT_OUT.join('|')}))`),
    projects: [
      {
        test: {
          ...patience,
          name: 'windows',
          include: [...SHARED_TESTS, 'test/windows/system.test.ts'],
          pool: winePool,
          // Node reads the files itself, since Vite's paths are Linux's.
          experimental: { viteModuleRunner: false, nodeLoader: false },
        },
      },
      // It types into a Windows console from outside.
      { test: { ...patience, name: 'console', include: ['test/windows/console.test.ts'] } },
    ],
  },
});
