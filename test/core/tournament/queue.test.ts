import { expect, test } from 'vitest';
import { Night, range } from './night.ts';

const sixteen = () => Night.started({ kind: 'single-elimination' }, 16, { tables: 2 });
const atTables = (night) => night.view.tables.map(({ match }) => match?.id ?? null);
const finish = (night, match) =>
  night.do({
    type: 'score',
    match,
    game: 0,
    scores: [],
    winner: night.matches[match].sides[0].entrant,
  });

test('the next match goes to the table that comes free', () => {
  const night = sixteen();
  finish(night, 1);
  expect(atTables(night)).toEqual([0, 2]);
  expect(night.view.upNext.map(({ id }) => id)).toEqual([3, 4, 5, 6, 7]);
});

test('a table stands idle rather than call someone who is playing', () => {
  expect(atTables(Night.started({ kind: 'round-robin' }, 5, { tables: 3 }))).toEqual([0, 1, null]);
});

test('a match put first jumps the queue, and a held one waits for its release', () => {
  const night = sixteen();
  night.do({ type: 'put-first', match: 7 });
  night.do({ type: 'hold', match: 2 });
  finish(night, 0);
  finish(night, 1);
  expect([atTables(night), night.view.held[0].id]).toEqual([[7, 3], 2]);
  night.do({ type: 'release', match: 2 });
  expect(night.view.upNext[0].id).toBe(2);
});

test('a match sent to a busy table is next there, and nowhere else', () => {
  const night = sixteen();
  night.do({ type: 'send', match: 5, table: 't2' });
  night.do({ type: 'put-first', match: 7 });
  night.do({ type: 'put-first', match: 6 });
  finish(night, 0);
  finish(night, 1);
  expect(atTables(night)).toEqual([6, 5]);
});

test('a match moves to another table with its game', () => {
  const night = sixteen();
  night.do({ type: 'game-begun', match: 0, id: 'g1' });
  night.do({ type: 'pause', paused: true });
  night.do({ type: 'take-off', match: 1 });
  night.do({ type: 'send', match: 0, table: 't2' });
  expect(night.assignments).toMatchObject([{ table: 't2', match: 0, game: 'g1' }]);
  night.do({ type: 'pause', paused: false });
  expect(atTables(night)).toEqual([2, 0]);
});

test.each(['close-table', 'remove-table'])(
  'after %s, its game goes on at the next free one',
  (type) => {
    const night = sixteen();
    night.do({ type: 'game-begun', match: 0, id: 'g1' });
    night.do({ type, table: 't1' });
    finish(night, 1);
    expect(night.assignments).toMatchObject([{ table: 't2', match: 0, game: 'g1' }]);
  },
);

test('tables have different names, and there are at most 32', () => {
  const night = sixteen();
  const add = (n, name) => night.do({ type: 'name-table', table: `t${n}`, name });
  expect(() => add(3, 'table 1')).toThrow('already a table called');
  for (const n of range(32)) add(n, `Box ${n}`);
  expect(() => add(33, 'Box 33')).toThrow('at most 32 tables');
});

test('a game leaves a dead box to be next at a busy table, and nobody is called to that box', () => {
  const night = sixteen();
  night.do({ type: 'game-begun', match: 0, id: 'g1' });
  night.do({ type: 'box-down', table: 't1', down: true });
  night.do({ type: 'send', match: 0, table: 't2' });
  expect(atTables(night)).toEqual([null, 1]);
  finish(night, 1);
  expect(night.assignments).toMatchObject([{ table: 't2', match: 0, game: 'g1' }]);
  night.do({ type: 'box-down', table: 't1', down: false });
  expect(atTables(night)).toEqual([2, 0]);
});
