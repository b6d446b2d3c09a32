import { test } from '@playwright/test';
import { seededRandom } from '../../electron/core/game/dice.ts';
import { report } from '../bench/report.ts';
import { gameWithPowerCuts } from '../support/power-cuts.ts';

const KILLS = 200;

test('200 SIGKILLs lose no shown event and count no roll twice', async () => {
  const seed = Number(process.env.SEED ?? 1);
  const random = seededRandom(seed);
  let [kills, games] = [0, 0];
  for (; kills < KILLS; games++) kills += await gameWithPowerCuts(random, 5);
  report('SIGKILL at random points, then --resume', [
    { seed, kills, 'games, all scored rightly': games },
  ]);
});
