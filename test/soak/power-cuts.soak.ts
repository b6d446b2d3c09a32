import { test } from '@playwright/test';
import { seededRandom } from '../../electron/core/game/dice.ts';
import { report } from '../bench/report.ts';
import { gameByHandWithPowerCuts } from '../support/power-cuts-by-hand.ts';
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

test('200 SIGKILLs on an ordinary box lose no shown roll or tap', async () => {
  const seed = Number(process.env.SEED ?? 1);
  const random = seededRandom(seed);
  const games = [];
  const total = (count) => games.reduce((sum, game) => sum + game[count], 0);
  while (total('kills') < KILLS) games.push(await gameByHandWithPowerCuts(random, 5));
  report('SIGKILL at random points on an ordinary box, then resume', [
    {
      seed,
      kills: total('kills'),
      'with half a move down': total('inMidMove'),
      'before the last step showed': total('beforeItShowed'),
      'games, all scored rightly': games.length,
    },
  ]);
});
