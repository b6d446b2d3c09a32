import { describe, expect, test } from 'vitest';
import { PRESETS } from '../../../electron/core/game/rules.ts';
import { estimate } from '../../../electron/core/tournament/estimate.ts';
import { makeSettings } from '../../../electron/core/tournament/settings.ts';
import { Night } from './night.ts';

const single = { kind: 'single-elimination' };
const double = { kind: 'double-elimination' };

describe('the estimate', () => {
  test.each([
    single,
    { ...single, thirdPlace: true, bestOf: 3 },
    double,
    { kind: 'round-robin' },
    { kind: 'swiss' },
    { kind: 'heats' },
    { kind: 'heats', knockout: double },
    { kind: 'groups' },
    { kind: 'leaderboard' },
  ])('counts the games that %j takes', (format) => {
    for (const field of [2, 3, 5, 13, 16]) {
      const night = Night.started(format, field).playOn();
      const played = night.matches
        .filter(({ round }) => !/play-off/i.test(round))
        .flatMap(({ games }) => games);
      expect(estimate(night.settings, field, 3).fewestGames).toBe(played.length);
    }
  });

  test('shortens with more boxes, until they would stand idle', () => {
    const settings = makeSettings({ name: 'Cup', format: single });
    expect([1, 2, 8, 32].map((tables) => estimate(settings, 16, tables).minutes)).toEqual([
      38, 20, 10, 10,
    ]);
  });
});

test.each([
  [{ format: single, rules: PRESETS.pot }, 'cannot be played for a pot'],
  [{ format: single, rules: PRESETS.teams }, 'Turn on pairs'],
  [{ format: single, rules: PRESETS.survivor, pairs: true }, 'Pairs cannot play with elimination'],
  [{ format: { kind: 'heats' }, rules: PRESETS.survivor }, 'same number of turns'],
  [{ format: { kind: 'swiss' }, rules: PRESETS.survivor }, 'Take the average score out'],
  [{ format: { kind: 'groups', through: 4 } }, 'Everyone would go through'],
  [{ format: { ...single, bestOf: 2 } }, 'best of 1, 3, 5, 7 or 9'],
  [
    { format: { kind: 'heats', size: 40 } },
    'The size of a heat must be a whole number from 3 to 16.',
  ],
])('settings that cannot work are refused: %#', (settings, reason) => {
  expect(() => makeSettings({ name: 'Cup', ...settings })).toThrow(reason);
});
