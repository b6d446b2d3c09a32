import { expect } from 'vitest';

/** Equal to ten digits, whatever their size. */
export function expectClose(actual, expected) {
  expect(actual).toHaveLength(expected.length);
  const error = (value, at) => Math.abs(actual[at] - value) / Math.max(1, Math.abs(value));
  expect(Math.max(0, ...expected.map(error))).toBeLessThan(1e-10);
}

/** Within four of the samples' own standard errors. */
export function expectMean(samples, expected) {
  const average = (list) => list.reduce((sum, value) => sum + value, 0) / list.length;
  const mean = average(samples);
  const variance = average(samples.map((value) => (value - mean) ** 2));
  expect(Math.abs(mean - expected)).toBeLessThanOrEqual(
    4 * Math.sqrt(variance / samples.length) + 1e-12,
  );
}
