import { expect, test } from 'vitest';
import { applyPlay, startGame } from '../../../electron/core/game/play.ts';
import { PRESETS, STANDARD } from '../../../electron/core/game/rules.ts';
import { commandSchema } from '../../../electron/core/tournament/commands.ts';
import { Night, playOut } from './night.ts';

const single = { kind: 'single-elimination' };

function begun(format, field, settings = {}) {
  const night = Night.started(format, field, { tables: 1, ...settings });
  const [{ match, setup }] = night.assignments;
  night.do({ type: 'game-begun', match, id: 'g1' });
  return { night, setup, over: (game) => ({ type: 'game-over', match, id: 'g1', game }) };
}

test.each([
  [single, { shut: 'wins-game', ties: 'play-off' }],
  [{ kind: 'round-robin' }, { shut: 'scores-zero', ties: 'shared' }],
  [
    { kind: 'round-robin', tieBreaks: ['wins'] },
    { shut: 'wins-game', ties: 'shared' },
  ],
  [{ kind: 'heats' }, { shut: 'scores-zero', rounds: 1 }],
  [
    { kind: 'leaderboard', turns: 5 },
    { shut: 'scores-zero', rounds: 5 },
  ],
])('%j bends the house rules only as it must', (format, bent) => {
  const { setup } = begun(format, 4, { rules: { ...STANDARD, tiles: 12, ties: 'shared' } });
  expect(setup.rules).toMatchObject({ ...bent, tiles: 12 });
});

test('a shut wins a knockout game before the other has thrown', () => {
  const { night, setup, over } = begun(single, 2);
  night.do(over(playOut(setup, () => 0)));
  expect(night.matches[0].sides).toMatchObject([
    { score: 0, result: 'won' },
    { score: null, result: 'lost' },
  ]);
  expect(night.matches[0].games[0].game).toBe('g1');
});

test('pairs play as teams, and their scores add up', () => {
  const { night, setup, over } = begun(single, 2, { pairs: true });
  expect([setup.rules.teams, setup.seats.map(({ id }) => night.nameOf(id))]).toEqual([
    true,
    ['P1', 'P2', 'Q1', 'Q2'],
  ]);
  night.do(over(night.playOut(setup, { P1: 1, Q1: 20, P2: 8, Q2: 9 })));
  expect(night.matches[0].sides.map(({ score }) => score)).toEqual([21, 17]);
  expect(night.view.champion.name).toBe('P2 & Q2');
});

test('pairs in a heat are ranked by their two scores together', () => {
  const { night, setup, over } = begun({ kind: 'heats' }, 3, { pairs: true });
  night.do(over(night.playOut(setup, { P1: 1, Q1: 30, P2: 8, Q2: 9, P3: 5, Q3: 20 })));
  expect(night.view.places.map(({ entrant }) => entrant)).toEqual([2, 3, 1]);
});

test('people with one name get seats of their own, and labels that tell them apart', () => {
  const night = new Night({ format: { kind: 'heats', size: 5 } });
  const long = 'x'.repeat(60);
  night.do({
    type: 'enter',
    repeats: 'add',
    entrants: ['Ann', 'Ann (2)', 'ann', long, long].map((name) => ({ name })),
  });
  night.do({ type: 'name-table', table: 't', name: 'Bar' });
  night.do({ type: 'start' });
  expect(new Set(night.assignments[0].setup.seats.map(({ id }) => id)).size).toBe(5);
  expect(night.view.entrants.map(({ label }) => label).sort()).toEqual([
    'Ann',
    'Ann (2)',
    'ann (3)',
    `${'x'.repeat(56)} (2)`,
    long,
  ]);
  expect(night.view.entrants.map(({ namesake }) => namesake)).toEqual([
    true,
    false,
    true,
    true,
    true,
  ]);
});

test('a game in progress survives a restart', () => {
  const { night } = begun(single, 2);
  night.restart();
  expect(night.assignments).toMatchObject([{ table: 't1', match: 0, game: 'g1' }]);
});

test('an abandoned game is played again, and leaving one gives the match away', () => {
  const { night, setup, over } = begun(single, 2);
  night.do(over(applyPlay(startGame(setup), { type: 'abandon' })));
  expect(night.assignments).toMatchObject([{ match: 0, game: null }]);

  night.do({ type: 'game-begun', match: 0, id: 'g1' });
  night.do(over(applyPlay(startGame(setup), { type: 'leave', player: 0 })));
  expect([night.matches[0].status, night.view.champion.name]).toEqual(['walkover', 'P2']);
});

test('a game is reported only once', () => {
  const { night, setup, over } = begun({ ...single, bestOf: 3 }, 2);
  const report = over(night.playOut(setup, { P1: 4, P2: 9 }));
  night.do(report);
  expect(() => night.do(report)).toThrow('no longer part of this match');
});

test('a game that was overtaken by typed scores is not counted too', () => {
  const { night, setup, over } = begun({ ...single, bestOf: 3 }, 2);
  night.score({ 1: 3, 2: 4 });
  expect(() => night.do(over(playOut(setup, () => 0)))).toThrow('no longer part of this match');
});

test.each([
  [{ 1: 7, 2: 7 }, undefined, 'The scores are level'],
  [{ 1: 7, 2: 9 }, 2, 'The lowest score wins, so P2 cannot have won'],
  [{ 1: 7, 2: null }, undefined, 'Type both scores'],
  [{ 1: 7, 2: 46 }, undefined, 'the most in this game is 45'],
  [{ 1: 7, 2: -1 }, undefined, 'A score is a whole number from 0 up.'],
  [{ 1: 7 }, undefined, 'one score each for P1, P2'],
  [{ 1: 7, 2: 7 }, 3, 'one of those who played'],
])('typed scores of %j won by %s are refused', (scores, winner, reason) => {
  expect(() => Night.started(single, 2).score(scores, winner)).toThrow(reason);
});

test('the highest typed score wins where the rules say so', () => {
  const night = Night.started(single, 2, { rules: PRESETS.highest });
  night.score({ 1: 7, 2: 9 });
  expect(night.view.champion.name).toBe('P2');
});

test('a window cannot report a game', () => {
  expect(commandSchema.safeParse({ type: 'game-begun', match: 0, id: 'g' }).success).toBe(false);
});
