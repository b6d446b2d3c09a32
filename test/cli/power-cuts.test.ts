import { expect, test } from 'vitest';
import { seededRandom } from '../../electron/core/game/dice.ts';
import { gameByHandWithPowerCuts } from '../support/power-cuts-by-hand.ts';
import { gameWithPowerCuts } from '../support/power-cuts.ts';

test('SIGKILL in play loses no shown event and counts no roll twice', async () => {
  expect(await gameWithPowerCuts(seededRandom(5), 14)).toBeGreaterThan(3);
});

test('SIGKILL on an ordinary box loses no shown roll or tap', { timeout: 120_000 }, async () => {
  const { kills, inMidMove } = await gameByHandWithPowerCuts(seededRandom(5), 14);
  expect(kills).toBeGreaterThan(3);
  expect(inMidMove).toBeGreaterThan(0);
});
