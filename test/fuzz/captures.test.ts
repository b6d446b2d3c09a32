import { readFileSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { seededRandom } from '../../electron/core/game/dice.ts';
import { Refusal } from '../../electron/core/game/refusal.ts';
import { replayFile } from '../../electron/features/boxes/captures/replay.ts';
import { scratchFolder } from '../support/scratch.ts';
import { LENGTH, mutate, SEED } from './mutate.ts';

test('a damaged capture is replayed, or refused in words', async () => {
  const scratch = scratchFolder();
  onTestFinished(() => scratch.remove());
  const path = scratch.file('capture.jsonl');
  const sample = readFileSync(
    new URL('../features/boxes/fixtures/capture-1.jsonl', import.meta.url),
  );
  const random = seededRandom(SEED);
  const outcomes = { read: 0, refused: 0 };
  for (let run = 0; run < 600 * LENGTH; run++) {
    writeFileSync(path, mutate(random, sample));
    try {
      expect((await replayFile(path)).conclusion).toMatch(/\.$/);
      outcomes.read++;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expect(error.message).not.toMatch(/undefined|\n/);
      outcomes.refused++;
    }
  }
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(20);
});
