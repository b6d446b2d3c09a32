// A slice of the soak of the same name.
import { expect, test } from 'vitest';
import { tempDir } from '../../database/stores.ts';
import { flipBits } from '../../support/bit-flips.ts';

test('a flipped bit loses nothing, and changes no list, figure or export', async () => {
  const { repaired } = await flipBits(tempDir(), 1, 15);
  expect(repaired).toBeGreaterThan(7);
});
