import { availableParallelism } from 'node:os';
import { matchesGlob } from 'node:path';
import { defineConfig } from 'vitest/config';
import { root } from '../scripts/runtime.mjs';

/** These replace modules or import files as text, which only Vite's module runner can do. */
const THROUGH_VITE = [
  'test/checkout/nginx.test.ts',
  'test/core/tournament/engine.test.ts',
  'test/database/patient-files.test.ts',
  'test/manual/manual.test.ts',
];

/** `npm run test:long` runs these, which would take `.ci/run` past a quarter of an hour. */
export const LONG_TESTS = [
  'test/app/agreement.test.ts',
  'test/cli/power-cuts.test.ts',
  'test/core/solver/simulation.test.ts',
  'test/features/practice/agreement.test.ts',
  'test/vision/watch/{large-boxes,look-alikes,poor-conditions,set-up}.test.ts',
];

const everyTest = {
  root,
  execArgv: [
    '--disable-warning=ExperimentalWarning',
    `--import=${new URL('support/built-workers.ts', import.meta.url).href}`,
  ],
  testTimeout: 60_000,
  expect: { requireAssertions: true, poll: { timeout: 15_000, interval: 10 } },
};

/** Vitest's settings for these files. */
export function unitTests(include: string[], exclude: string[]) {
  // Node's own imports make a busy test twice as fast, and a process keeps them for its next file.
  const native = {
    ...everyTest,
    name: 'native',
    include,
    exclude: [...exclude, ...THROUGH_VITE],
    experimental: { viteModuleRunner: false, nodeLoader: false },
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
  };
  const vite = {
    ...everyTest,
    name: 'vite',
    include: THROUGH_VITE.filter((file) => include.some((glob) => matchesGlob(file, glob))),
  };
  // Much of the time is spent waiting on ptys and processes.
  const maxWorkers = availableParallelism() + 1;
  return defineConfig({ test: { root, maxWorkers, projects: [{ test: native }, { test: vite }] } });
}
