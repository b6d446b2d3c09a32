import fc from 'fast-check';
import { expect, test } from 'vitest';
import { howToPlay } from '../../../electron/core/game/how-to-play.ts';
import { ruleConflict } from '../../../electron/core/game/rule-conflicts.ts';
import { ruleQuestions } from '../../../electron/core/game/rule-questions.ts';
import { parseRulesFile } from '../../../electron/core/game/rules-file.ts';
import { PRESETS, STANDARD } from '../../../electron/core/game/rules.ts';
import { makeSetup } from '../../../electron/core/game/setup.ts';
import { anyGame } from '../../support/pencil-game.ts';

const read = (options) => parseRulesFile(JSON.stringify(options));

test('an option that is left out takes its default', () => {
  expect(read({})).toEqual(STANDARD);
  expect(read({ rounds: null, eliminateAbove: 45 })).toEqual(PRESETS.survivor);
});

test.each([
  ['{"round": 3}', /no option called "round"/],
  ['{"__proto__": 3}', /no option called "__proto__"/],
  ['{"tiles": 11}', /"tiles" cannot be 11: it must be one of 9, 10, 12/],
  ['{"scoring": "Sum"}', /"scoring" cannot be "Sum": it must be one of "sum"/],
  ['{"rounds": 26}', /"rounds" cannot be 26: it must be a whole number from 1 to 25/],
  ['{"rounds": "3"}', /"rounds" cannot be "3"/],
  ['{"stake": 1.5}', /"stake" cannot be 1.5/],
  ['{"stake": 0}', /"stake" cannot be 0/],
  ['{"eliminateAbove": -1}', /"eliminateAbove" cannot be -1/],
  ['[]', /one JSON object/],
  ['{rounds: 3}', /not JSON/],
])('%s is refused by name', (text, message) => {
  expect(() => parseRulesFile(text)).toThrow(message);
});

test.each([
  [{ stake: 1, oneDie: 'never' }, /lone 1/],
  [{ stake: 1, oneDie: 'after-first-move', oneDieForced: true }, /forced single die/],
  [{ stake: 1, teams: true }, /teams/],
  [{ stake: 1, eliminateAbove: 9 }, /eliminated/],
  [{ stake: 1, winner: 'highest', shut: 'scores-zero' }, /highest/],
  [{ winner: 'highest' }, /shut is the worst/],
  [{ ...PRESETS.highest, misflip: 'ends-turn' }, /foul would pay/],
  [{ ...PRESETS.highest, eliminateAbove: 9 }, /put a player out/],
  [{ teams: true, eliminateAbove: 9 }, /elimination/],
  [{ rounds: null }, /never end/],
])('%j is refused with its reason', (options, message) => {
  expect(() => read(options)).toThrow(message);
});

test('a jackpot pot needs no single die, since either die can take the 1', () => {
  expect(read({ ...PRESETS.jackpot, stake: 1 }).stake).toBe(1);
});

test.each([
  [STANDARD, 0, /1 to 64/],
  [STANDARD, 65, /1 to 64/],
  [PRESETS.teams, 3, /even number/],
  [{ ...PRESETS.teams, tiles: 12, scoring: 'digits', rounds: 25 }, 6, /exactly/],
])('a list of players that cannot play is refused (%#)', (rules, length, message) => {
  const seats = Array.from({ length }, (_, id) => ({ id }));
  expect(() => makeSetup(rules, seats)).toThrow(message);
});

test('the editor offers only rules that can be played, in words and not in keys', () => {
  const property = fc.property(anyGame, ({ rules }) => {
    const questions = ruleQuestions(rules);
    for (const { answers } of questions) {
      expect(answers.filter(({ chosen }) => chosen)).toHaveLength(1);
      for (const answer of answers) expect(answer.blocked).toBe(ruleConflict(answer.rules));
    }
    const words = howToPlay(rules).map(({ text }) => text);
    expect(words.join(' ')).not.toMatch(/[a-z][A-Z]|null|undefined|false|scores-zero|ends-turn/);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('the editor can reach every preset from the standard rules', () => {
  const defining = ({ rounds, ...rules }) => JSON.stringify({ ...rules, rounds: rounds && 1 });
  let reached = [STANDARD];
  for (let clicks = 0; clicks < 3; clicks++) {
    const answers = reached.flatMap(ruleQuestions).flatMap((question) => question.answers);
    const open = answers
      .filter(({ blocked }) => !blocked)
      .map(({ rules }) => [defining(rules), rules]);
    reached = [...new Map(open).values()];
  }
  expect(reached.map(defining)).toEqual(
    expect.arrayContaining(Object.values(PRESETS).map(defining)),
  );
});
