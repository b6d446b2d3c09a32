import { expect, test } from 'vitest';
import { namesIn, Night } from './night.ts';

const single = { kind: 'single-elimination' };
const undoneIn = ({ undone }) => undone.map(({ match, loses }) => `${match.round}: ${loses}`);

test('a correction that keeps the winner undoes nothing', () => {
  const night = Night.started(single, 8).playOn();
  night.do(night.correction({ 1: 11, 8: 12 }));
  expect([night.match(1, 8).sides[0].score, night.view.champion.name]).toEqual([11, 'P1']);
});

test('a new winner undoes only the path of the old one, and only by agreement', () => {
  const night = Night.started(single, 8).playOn();
  const before = night.view;
  const correction = night.correction({ 1: 12, 8: 11 });

  const consequences = night.preview(correction);
  expect(undoneIn(consequences)).toEqual(['Semi-finals: result', 'Final: result']);
  expect(consequences).toMatchObject({ championBefore: 'P1', championAfter: null });
  expect(() => night.do(correction)).toThrow('That would undo 2 other matches');
  expect(night.view).toEqual(before);

  night.do({ ...correction, undo: consequences.undo });
  expect(night.view.upNext.map(namesIn)).toEqual([['P8', 'P4']]);
  expect(night.match(2, 3).status).toBe('played');
});

test('a preview that play has overtaken is refused', () => {
  const night = Night.started(single, 4);
  night.score({ 1: 1, 4: 2 });
  const correction = night.correction({ 1: 2, 4: 1 });
  const { undo } = night.preview(correction);
  night.playOn();
  expect(() => night.do({ ...correction, undo })).toThrow('would undo another match');
});

test('a call and a game in progress are named too, and the table gets the right match', () => {
  const night = Night.started(single, 4, { tables: 1 }).playOn(({ round }) => round === 'Final');
  const correction = night.correction({ 1: 2, 4: 1 });
  expect(undoneIn(night.preview(correction))).toEqual(['Final: call']);
  night.do({ type: 'game-begun', match: 2, id: 'g1' });
  expect(undoneIn(night.confirm(correction))).toEqual(['Final: game']);
  expect(night.assignments).toMatchObject([
    { match: 2, game: null, entrants: expect.arrayContaining([4, 2]) },
  ]);
});

test('a corrected game can end a best of three early, or reopen it', () => {
  const night = Night.started({ ...single, bestOf: 3 }, 2);
  for (const scores of [
    { 1: 1, 2: 2 },
    { 1: 2, 2: 1 },
    { 1: 2, 2: 1 },
  ])
    night.score(scores);
  const correction = night.correction({ 1: 1, 2: 2 }, 1);
  expect(() => night.do(correction)).toThrow('would undo other play in that match');
  const consequences = night.confirm(correction);
  expect(undoneIn(consequences)).toEqual(['Final: later-games']);
  expect(consequences.match.games).toHaveLength(2);
  expect(night.view.champion.name).toBe('P1');
  night.do(night.correction({ 1: 2, 2: 1 }, 0));
  expect(night.view.phase).toBe('playing');
});

test('later Swiss rounds stand', () => {
  const night = Night.started({ kind: 'swiss' }, 8).playOn();
  const pairings = night.matches.map(namesIn);
  night.do(night.correction({ 4: 9, 8: 1 }));
  expect(night.matches.map(namesIn)).toEqual(pairings);
  expect(night.view.phase).toBe('finished');
});

test('in a later heat, only the newcomer has to throw', () => {
  const night = Night.started({ kind: 'heats' }, 8).playOn();
  const consequences = night.confirm(night.correction({ 1: 1, 4: 9, 5: 2, 8: 20 }));
  expect(consequences).toMatchObject({ nowThrough: ['P5'], noLongerThrough: ['P4'] });
  expect(night.view.upNext[0].toThrow.map(({ name }) => name)).toEqual(['P5']);
});

test('first and second in a group swap places in the knockout only until it is played', () => {
  const atKnockout = () =>
    Night.started({ kind: 'groups' }, 8).playOn(({ round }) => round === 'Semi-finals');
  const semiFinals = (night) => night.view.brackets[0].rounds[0].matches.map(namesIn);

  const early = atKnockout();
  early.do(early.correction({ 1: 9, 4: 1 }));
  expect(semiFinals(early)).toEqual([
    ['P4', 'P3'],
    ['P2', 'P1'],
  ]);

  const late = atKnockout();
  late.score({ 1: 1, 3: 2 });
  late.do(late.correction({ 1: 9, 4: 1 }));
  expect(semiFinals(late)).toEqual([
    ['P1', 'P3'],
    ['P2', 'P4'],
  ]);
});

test("a new qualifier takes the old one's place, and the other half of the draw stands", () => {
  const night = Night.started({ kind: 'groups' }, 8).playOn();
  const consequences = night.confirm(night.correction({ 4: 9, 5: 1 }));
  expect(undoneIn(consequences)).toEqual(['Semi-finals: result', 'Final: result']);
  expect([night.match(1, 3).status, night.match(2, 5).status]).toEqual(['played', 'ready']);
});

test('a play-off that a correction makes needless is scrapped', () => {
  const night = Night.started({ kind: 'leaderboard' }, 2);
  night.score({ 1: 20 });
  night.score({ 2: 20 });
  night.score({ 1: 3, 2: 9 });
  const correction = { type: 'correct', match: 1, game: 0, scores: [{ entrant: 2, score: 19 }] };
  expect(undoneIn(night.confirm(correction))).toEqual(['Play-off for first place: result']);
  expect([night.matches.length, night.view.champion.name]).toEqual([2, 'P2']);
});

test('a mistaken walkover is replayed', () => {
  const night = Night.started(single, 2);
  night.do({ type: 'walkover', match: 0, absent: [1] });
  night.do({ type: 'replay', match: 0 });
  expect(night.view).toMatchObject({ phase: 'playing', champion: null });
});

test('a no-show is taken back without losing the games before it', () => {
  const night = Night.started({ ...single, bestOf: 3 }, 2);
  night.score({ 1: 3, 2: 4 });
  night.do({ type: 'walkover', match: 0, absent: [1] });
  expect(night.matches[0].absent).toEqual([1]);
  night.do({ type: 'walkover', match: 0, absent: [] });
  expect(night.matches[0]).toMatchObject({ status: 'ready', absent: [], games: [{ winner: 1 }] });
});

test.each([
  { type: 'reopen', match: 0 },
  { type: 'walkover', match: 0, absent: [1] },
])('$type drops the game in progress of its own match only by agreement', (command) => {
  const night = Night.started({ ...single, bestOf: 3 }, 2, { tables: 1 });
  const game = night.playOut(night.assignments[0].setup, { P1: 4, P2: 9 });
  night.do({ type: 'game-begun', match: 0, id: 'g1' });
  night.do({ type: 'game-over', match: 0, id: 'g1', game });
  night.do({ type: 'game-begun', match: 0, id: 'g2' });
  expect(() => night.do(command)).toThrow('would undo other play');
  expect(undoneIn(night.confirm(command))).toEqual(['Final: game']);
});

test('typed scores count only for the game that is due', () => {
  const night = Night.started({ ...single, bestOf: 3 }, 2);
  const first = { type: 'score', ...night.typed({ 1: 5, 2: 9 }), game: 0 };
  night.do(first);
  expect(() => night.do(first)).toThrow('Game 1 already has its scores');
  expect(() => night.do({ ...first, game: 2 })).toThrow('Game 2 is the one that is due');
});
