import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PRESETS, STANDARD } from '../../../electron/core/game/rules.ts';
import { playChaoticNight } from './chaos.ts';

const { constant, constantFrom, integer, record } = fc;
const bestOf = constantFrom(1, 1, 3);
const single = record({ kind: constant('single-elimination'), bestOf, thirdPlace: fc.boolean() });
const double = record({ kind: constant('double-elimination'), bestOf, decider: fc.boolean() });
const pools = (kind, knockout) =>
  record({
    kind: constant(kind),
    size: integer({ min: 3, max: 7 }),
    through: integer({ min: 1, max: 4 }),
    knockout,
  }).filter(({ size, through }) => through < size);

const FORMATS = {
  'a single elimination': [single, 40],
  'a double elimination': [double, 30],
  'a round robin': [
    record({
      kind: constant('round-robin'),
      tieBreaks: constantFrom([], ['head-to-head', 'average-score']),
    }),
    12,
  ],
  'a Swiss': [record({ kind: constant('swiss'), bestOf, rounds: constantFrom(null, 5, 9) }), 30],
  heats: [pools('heats', constant(null)), 40],
  'heats into a knockout': [pools('heats', fc.oneof(single, double)), 30],
  'groups into a knockout': [pools('groups', fc.oneof(single, double)), 30],
  'a leaderboard': [
    record({ kind: constant('leaderboard'), turns: integer({ min: 1, max: 3 }) }),
    30,
  ],
  'a best-score board': [
    record({
      kind: constant('best-score'),
      turns: integer({ min: 1, max: 2 }),
      price: constant({ amount: 35, currency: 'GBP', decimals: 2 }),
    }),
    30,
  ],
  'a weekly league': [
    record({
      kind: constant('league'),
      bestOf,
      meetings: integer({ min: 1, max: 2 }),
      matchesEach: integer({ min: 1, max: 3 }),
      points: constantFrom({ win: 2, draw: 1, loss: 0 }, { win: 5, draw: 2, loss: 1 }),
    }),
    15,
  ],
};

/** What a format cannot take, or would take too long over. */
const NARROWED = {
  'a best-score board': { pairs: constant(false) },
  'a weekly league': { field: integer({ min: 2, max: 10 }) },
};

/** `NIGHTS=20 SEED=2` searches further than CI has time to. */
const scale = Number(process.env.NIGHTS ?? 1);
const seed = Number(process.env.SEED ?? 1);

test.each(Object.keys(FORMATS))(
  '%s finishes soundly, whatever goes wrong',
  { timeout: 60_000 * scale },
  (name) => {
    const [format, runs] = FORMATS[name];
    const night = record({
      format,
      field: fc.oneof(integer({ min: 2, max: 12 }), integer({ min: 2, max: 70 })),
      seed: fc.nat(),
      tables: integer({ min: 1, max: 6 }),
      pairs: constantFrom(false, false, true),
      draw: constantFrom('random', 'as-listed'),
      rules: constantFrom(STANDARD, PRESETS.highest, PRESETS.traditional, {
        ...STANDARD,
        ties: 'shared',
      }),
      ...NARROWED[name],
    }).filter(({ format, field }) => !format.rounds || format.rounds < field);

    const finishes = fc.property(night, (options) => {
      expect(playChaoticNight(options).view.phase).toBe('finished');
    });
    fc.assert(finishes, { seed, numRuns: runs * scale, endOnFailure: true });
  },
);
