import { defineConfig } from '@playwright/test';

const MINUTE = 60_000;

/** What is timed, or fills the machine, runs alone. */
const ALONE = { workers: 1 };

/** `npm run test:long` runs these, which would take `.ci/run` past a quarter of an hour. */
const LONG = /\b(camera|five-games|phone-games|phone-race|pub-nights|tv)\.spec\.ts$/;
const LONG_INSTALL = /of a git URL/;

const INSTALLS = {
  testDir: 'test/installs',
  testMatch: 'installs.spec.ts',
  fullyParallel: true,
  timeout: 10 * MINUTE,
};

export default defineConfig({
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  expect: { timeout: 15_000 },
  projects: [
    {
      name: 'e2e',
      testDir: 'test/e2e',
      testMatch: '*.spec.ts',
      testIgnore: LONG,
      timeout: 2 * MINUTE,
    },
    { name: 'long-e2e', testDir: 'test/e2e', testMatch: LONG, timeout: 2 * MINUTE },
    { ...INSTALLS, name: 'installs', grepInvert: LONG_INSTALL },
    { ...INSTALLS, name: 'long-install', grep: LONG_INSTALL },
    {
      name: 'packaged',
      testDir: 'test/installs',
      testMatch: 'packaged.spec.ts',
      timeout: 3 * MINUTE,
    },
    {
      ...ALONE,
      name: 'bench',
      testDir: 'test/bench',
      testMatch: '*.bench.ts',
      timeout: 20 * MINUTE,
    },
    { ...ALONE, name: 'soak', testDir: 'test/soak', testMatch: '*.soak.ts', timeout: 90 * MINUTE },
    {
      ...ALONE,
      name: 'screenshots',
      testDir: 'test/screenshots',
      testMatch: '*.shots.ts',
      timeout: 5 * MINUTE,
    },
  ],
});
