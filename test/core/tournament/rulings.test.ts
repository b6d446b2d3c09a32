// What each command says of its games, and the official results that follow.
import { expect, test } from 'vitest';
import { STANDARD } from '../../../electron/core/game/rules.ts';
import { officialResult } from '../../../electron/core/game/ruling.ts';
import { replay } from '../../../electron/core/game/timeline.ts';
import { Night } from './night.ts';

const single = { kind: 'single-elimination' };
const kindsIn = ({ lastRulings }) =>
  lastRulings.map(({ game, ruling }) => `${game} ${ruling.kind}`);

/** Begins the game that is due at the first table, and reports it if these scores end it. */
function playAtTable(night, id, ...scores) {
  const [{ match, setup }] = night.assignments;
  night.do({ type: 'game-begun', match, id });
  const timeline = replay(
    setup,
    scores.map((score) => ({ type: 'score', score })),
  );
  if (timeline.game.phase.kind === 'over') {
    night.do({ type: 'game-over', match, id, game: timeline.game });
  }
  return () => summaryOf(timeline, night.rulings.get(id).ruling);
}

function summaryOf(timeline, ruling) {
  const { result, mark } = officialResult(timeline, ruling);
  if (!result) return null;
  const { winners, players, teamTotals } = result;
  return { mark, winners, totals: players.map(({ total }) => total), teamTotals };
}

test('a score from a box is corrected, and corrected back', () => {
  const night = Night.started(single, 2, { tables: 1 });
  const official = playAtTable(night, 'g1', 34, 43);
  expect(official()).toMatchObject({ mark: null, winners: [0], totals: [34, 43] });
  night.do(night.correction({ 1: 30, 2: 43 }));
  expect(night.lastRulings).toEqual([
    {
      game: 'g1',
      ruling: {
        kind: 'scores',
        winner: 0,
        sides: [
          { players: [0], total: 30, left: false },
          { players: [1], total: 43, left: false },
        ],
      },
    },
  ]);
  expect(official()).toMatchObject({ mark: 'corrected', winners: [0], totals: [30, 43] });
  night.do(night.correction({ 1: 30, 2: 43 }));
  expect(night.lastRulings).toEqual([]);
  night.do(night.correction({ 1: 34, 2: 43 }));
  expect(official()).toMatchObject({ mark: null, winners: [0], totals: [34, 43] });
});

test('typed scores are a game with its own seats, which keeps its id when it is corrected', () => {
  const night = Night.started(single, 4);
  night.score({ 2: 7, 3: 5 });
  const [{ game, setup, ruling }] = night.lastRulings;
  expect(setup.seats.map(({ id }) => night.nameOf(id))).toEqual(['P3', 'P2']);
  expect(summaryOf(replay(setup, []), ruling)).toMatchObject({
    mark: 'typed',
    winners: [0],
    totals: [5, 7],
  });
  night.do(night.correction({ 2: 4, 3: 5 }));
  expect(night.lastRulings).toMatchObject([{ game, setup, ruling: { winner: 1 } }]);
});

test('scores that are typed for a game in progress become its result', () => {
  const night = Night.started(single, 2, { tables: 1 });
  const official = playAtTable(night, 'g1', 9);
  expect(night.lastRulings).toEqual([]);
  night.score({ 1: 9, 2: 4 });
  expect(kindsIn(night)).toEqual(['g1 scores']);
  expect(official()).toMatchObject({ mark: 'typed-over', winners: [1], totals: [9, 4] });
});

test('a new winner annuls the games that followed from the old one', () => {
  const night = Night.started(single, 4, { tables: 1 });
  for (const id of ['g1', 'g2']) playAtTable(night, id, 3, 9);
  const final = playAtTable(night, 'g3', 3, 9);
  expect(night.confirm(night.correction({ 1: 9, 4: 3 })).annulled).toBe(1);
  expect(kindsIn(night)).toEqual(['g1 scores', 'g3 annulled']);
  expect(final()).toMatchObject({ mark: 'annulled', winners: [] });
});

test.each([
  [{ type: 'replay', match: 0 }, [3, 9], 'annulled'],
  [{ type: 'reopen', match: 0 }, [3, 9], 'in-play'],
  [{ type: 'restart-game', match: 0 }, [3], 'annulled'],
  [{ type: 'withdraw', entrant: 1 }, [3], 'cut-short'],
  [{ type: 'disqualify', entrant: 1 }, [3], 'cut-short'],
])('%j after scores of %j rules the game %s', (command, scores, kind) => {
  const night = Night.started(single, 2, { tables: 1 });
  playAtTable(night, 'g1', ...scores);
  night.do(command);
  expect(kindsIn(night)).toEqual([`g1 ${kind}`]);
});

test("a pair's corrected total leaves the other pair's own scores alone", () => {
  const night = Night.started(single, 2, { tables: 1, pairs: true });
  const official = playAtTable(night, 'g1', 1, 8, 20, 9);
  expect(official()).toEqual({
    mark: null,
    winners: [1, 3],
    totals: [1, 8, 20, 9],
    teamTotals: [21, 17],
  });
  night.do(night.correction({ 1: 12, 2: 17 }));
  expect(official()).toEqual({
    mark: 'corrected',
    winners: [0, 2],
    totals: [null, 8, null, 9],
    teamTotals: [12, 17],
  });
});

test('a heat for pairs is won by the best pair, and not by the best player', () => {
  const night = Night.started({ kind: 'heats' }, 3, { tables: 1, pairs: true });
  const official = playAtTable(night, 'g1', 1, 8, 5, 30, 9, 20);
  expect(official()).toEqual({
    mark: null,
    winners: [1, 4],
    totals: [1, 8, 5, 30, 9, 20],
    teamTotals: [31, 17, 25],
  });
});

test('a winner can be named without scores', () => {
  const night = Night.started(single, 2);
  night.do(night.scoring(0, { scores: [], winner: 2 }));
  const [{ setup, ruling }] = night.lastRulings;
  expect(summaryOf(replay(setup, []), ruling)).toMatchObject({
    mark: 'typed',
    winners: [1],
    totals: [null, null],
  });
});

test.each([
  ['a shut from behind', { rounds: 2 }, [30, 5, 0], { 1: 30, 2: 6 }, 0],
  ['a shut from in front', { rounds: 2 }, [10, 30, 0], { 1: 10, 2: 5 }, 0],
  ['a play-off', {}, [7, 7, 9, 3], { 1: 8, 2: 8 }, 1],
  ['a play-off that was not needed', {}, [7, 7, 9, 3], { 1: 7, 2: 8 }, 0],
  ['a shut that never was', {}, [9, 0], { 1: 9, 2: 12 }, 0],
])(
  'a correction of %s changes the winner only if it bears on the win',
  (_, options, plays, totals, winner) => {
    const night = Night.started(single, 2, { tables: 1, rules: { ...STANDARD, ...options } });
    const official = playAtTable(night, 'g1', ...plays);
    night.do(night.correction(totals));
    expect(official()).toMatchObject({ mark: 'corrected', winners: [winner] });
  },
);
