import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // `npm run test:windows` runs those.
    exclude: ['test/windows/**'],
    execArgv: ['--disable-warning=ExperimentalWarning'],
    // Much of the time is spent waiting on ptys and processes, so no core is kept back.
    maxWorkers: '100%',
    testTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 15_000, interval: 10 } },
  },
});
