import { expect, test } from 'vitest';
import { seededRandom } from '../../electron/core/game/dice.ts';
import { gameWithPowerCuts } from '../support/power-cuts.ts';

test('SIGKILL in play loses no shown event and counts no roll twice', async () => {
  expect(await gameWithPowerCuts(seededRandom(5), 14)).toBeGreaterThan(3);
});
