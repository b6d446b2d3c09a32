import { expect, test } from 'vitest';
import { PRESETS } from '../../../electron/core/game/rules.ts';
import { csvRows, exportJson } from '../../../electron/core/tournament/views/exports.ts';
import { Night, placesIn } from './night.ts';

const price = { amount: 10, currency: 'GBP', decimals: 2 };
const open = (settings = {}) =>
  Night.started({ kind: 'best-score', price }, 0, { tables: 1, ...settings });
const go = (night, name, score = null, more = {}) =>
  night.do({ type: 'add-go', name, score, ...more });
const rowsIn = ({ view }) =>
  view.standings[0].rows.map(({ place, name, values }) => [place, name, ...values].join(' '));

test('it opens empty, stays open with an empty queue, and the best of a player’s goes counts', () => {
  const night = open();
  expect(night.view).toMatchObject({ phase: 'playing', board: { goes: 0, raised: { amount: 0 } } });
  go(night, 'Dave', 12);
  go(night, 'Sue', 7);
  go(night, ' dave ', 3);
  go(night, 'DAVE', 30);
  expect(rowsIn(night)).toEqual(['1 Dave 3 3', '2 Sue 7 1']);
  expect(night.view).toMatchObject({ phase: 'playing', champion: null });
  night.do({ type: 'close-board', closed: true });
  expect(night.view.champion.name).toBe('Dave');
  expect(() => go(night, 'Sue', 0)).toThrow('The board is closed');
});

test('where the highest score wins, that is the best', () => {
  const night = open({ rules: PRESETS.highest });
  for (const score of [20, 45, 3]) go(night, 'Dave', score);
  expect(rowsIn(night)).toEqual(['1 Dave 45 3']);
});

test('a second Dave is made only on request, and the Dave who is here comes before one who is not', () => {
  const people = new Map([[1, { id: 1, name: 'Dave' }]]);
  const night = open({ people });
  go(night, 'Dave', 9, { isNew: true });
  go(night, 'Dave', 8);
  expect(rowsIn(night)).toEqual(['1 Dave (2) 8 2']);
  go(night, 'Dave', 5, { player: 1 });
  go(night, 'Dave (2)', 7);
  expect(rowsIn(night)).toEqual(['1 Dave 5 1', '2 Dave (2) 7 3']);
});

test('each go is paid for once, in whole pence', () => {
  const night = open();
  go(night, 'Ann');
  go(night, 'Ann');
  go(night, 'Ann', 4);
  go(night, 'Bob');
  expect(night.view.board).toMatchObject({ goes: 3, waiting: 2, raised: { amount: 30 } });
  expect(() => go(night, 'Cy', 46)).toThrow('too high');
  expect(csvRows(night.tournament, 'standings')).toEqual([
    ['Place', 'Name', 'Best', 'Goes', 'Play-off', 'Paid (GBP)'],
    [1, 'Ann', 4, 1, null, 0.2],
    [2, 'Bob', null, 0, null, 0.1],
  ]);

  night.confirm({ type: 'cancel-go', match: night.match(2).id });
  const { settings } = night;
  const format = { ...settings.format, price: { ...price, amount: 150 } };
  night.do({ type: 'configure', settings: { ...settings, format } });
  expect(night.view.entrants.map(({ label }) => label)).toEqual(['Ann']);
  expect(exportJson(night.tournament).board).toEqual({
    closed: false,
    goes: 2,
    waiting: 1,
    raised: { amount: 300, currency: 'GBP', decimals: 2 },
  });
});

test('a typed score does not take the place of a go that a box is scoring', () => {
  const night = open();
  go(night, 'Ann');
  night.do({ type: 'game-begun', match: 0, id: 'on-the-box' });
  expect(() => go(night, 'Ann', 4)).toThrow('in the middle of a go');
});

test('goes that were paid for are played after closing, and a tie is then played off', () => {
  const night = open();
  go(night, 'Ann', 2);
  go(night, 'Bob');
  night.do({ type: 'close-board', closed: true });
  expect(night.view.phase).toBe('playing');
  night.score({ 2: 2 });
  expect(night.view.standings[0].tie).toBe('Ann and Bob are level, and play off for first place.');
  night.score({ 1: 9, 2: 4 });
  expect(placesIn(night.view)).toEqual(['1 Bob', '2 Ann']);
  expect(night.view.board.goes).toBe(2);

  expect(() => night.do({ type: 'close-board', closed: false })).toThrow('would undo');
  night.confirm({ type: 'close-board', closed: false });
  expect(rowsIn(night)).toEqual(['1 Ann 2 1', '1 Bob 2 1']);
});

test('a mistyped name hands its goes to the right one', () => {
  const night = open();
  go(night, 'Dave', 12);
  go(night, 'Dvae', 3);
  go(night, 'Dvae');
  night.do({ type: 'edit-entrant', entrant: 2, name: 'Dave', repeats: 'same' });
  night.restart();
  expect(rowsIn(night)).toEqual(['1 Dave 3 2']);
  expect(night.assignments).toMatchObject([{ entrants: [1] }]);
});

test('nobody takes two places in any other format', () => {
  const night = Night.started({ kind: 'round-robin' }, 3);
  const edit = { type: 'edit-entrant', entrant: 2, name: 'P1', repeats: 'same' };
  expect(() => night.do(edit)).toThrow('P1 is entered already');
});

test('a board that nobody played on closes without a champion', () => {
  const night = open();
  night.do({ type: 'close-board', closed: true });
  expect(night.view).toMatchObject({ phase: 'finished', champion: null, places: [] });
});
