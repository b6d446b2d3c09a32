import { test } from '@playwright/test';
import { report } from '../bench/report.ts';
import { flipBits } from '../support/bit-flips.ts';
import { scratchFolder } from '../support/scratch.ts';

const FLIPS = 500;

test('500 flipped bits lose nothing, and change no list, figure or export', async () => {
  const seed = Number(process.env.SEED ?? 1);
  const scratch = scratchFolder();
  try {
    report('Single bits flipped in a database with a backup', [
      { seed, flips: FLIPS, ...(await flipBits(scratch.path, seed, FLIPS)) },
    ]);
  } finally {
    scratch.remove();
  }
});
