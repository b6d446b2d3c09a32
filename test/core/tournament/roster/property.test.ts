import { expect, test } from 'vitest';
import { seededRandom } from '../../../../electron/core/game/dice.ts';
import { readRoster } from '../../../../electron/core/tournament/roster/roster.ts';
import { LENGTH, SEED } from '../../../fuzz/mutate.ts';
import { makeSheet } from './made-sheets.ts';

const SHEETS = 1000 * LENGTH;

test(
  'a sheet gives exactly its people or a question, and fewer than 1 in 10 get a question',
  () => {
    const random = seededRandom(SEED);
    const made = Array.from({ length: SHEETS }, () => makeSheet(() => random(1e6) / 1e6));
    let asked = 0;
    for (const { text, people } of made) {
      const { entrants, question, rows } = readRoster(text);
      expect(rows, text).toHaveLength(
        text.split('\n').filter((line) => /[\p{L}\d]/u.test(line)).length,
      );
      if (question) asked++;
      const expected = question ? [] : people.map((name) => ({ name, partner: null, seed: null }));
      expect(entrants, text).toEqual(expected);
    }
    expect(made.filter(({ isForeign }) => isForeign).length).toBeGreaterThan(SHEETS / 7);
    expect(asked).toBeLessThan(SHEETS / 10);
  },
  60_000 * LENGTH,
);
