import { expect, test } from 'vitest';
import { allNotes } from '../../../../electron/core/tournament/roster/notes.ts';
import { readRoster } from '../../../../electron/core/tournament/roster/roster.ts';

const known = ['Zoë O’Neil', 'Una Voss', 'René Roy', 'Renè Roy', 'Eve', 'Jon Smith'].map(
  (name, id) => ({ id, name }),
);
const secondEve = { id: 9, name: 'Eve (2)', plainName: 'Eve' };
const [zoe, una, , , eve, jon] = known;
const read = (text, entered = [], marks = {}) =>
  readRoster(`Name\n${text}`, marks, { known: [...known, secondEve], entered });
const added = (...args) => read(...args).entrants.map(({ name }) => name);

test('another spelling of a known player is that player, and a note says so', () => {
  const text = "ZOE O'NEIL\nVoss, Una\nOla Berg";
  expect(added(text)).toEqual(['Zoë O’Neil', 'Una Voss', 'Ola Berg']);
  expect(allNotes(read(text))[0]).toBe('Row 2 has "ZOE O\'NEIL", who was taken for Zoë O’Neil.');
});

test('a spelling that fits two players, or that the list has as well, is somebody else', () => {
  expect(added('Rene Roy\nÚna Voss\nUna Voss')).toEqual(['Rene Roy', 'Úna Voss', 'Una Voss']);
});

test('each entered player accounts for one row', () => {
  expect(added('zoe oneil\nUna Voss\nOla Berg', [zoe, una])).toEqual(['Ola Berg']);
  expect(added('Eve\nEve', [eve, secondEve])).toEqual([]);
  expect(added('Eve (2)\nEve', [secondEve])).toEqual(['Eve']);
  expect(added('Eve\nEve', [eve])).toEqual(['Eve']);
  expect(added('Eve & Una Voss', [una, eve], { pairs: true })).toEqual([]);
});

test('the organiser can say that a row is somebody new', () => {
  expect(read('Una Voss', [una], { strangers: [2] }).entrants).toMatchObject([{ isNew: true }]);
});

test('a name that is one slip from an entered one is pointed out', () => {
  expect(allNotes(read('Jon Smtih', [jon]))).toEqual([
    'Row 2 is spelt much like Jon Smith, who is entered.',
  ]);
});

test('a name that was corrected since the last import is asked about, and not entered twice', () => {
  const asked = (text) => read(text, [zoe, jon, una]).question;
  // By its place in the list, and by a part of the name.
  expect(asked('Zoe ONeil\nSmudge\nUna Voss\nOla Berg')).toMatchObject({
    rows: [3],
    text: expect.stringContaining('may be Jon Smith'),
  });
  expect(asked('Ola Berg\nUna Voss\nJonny Smith\nZoe ONeil').rows).toEqual([4]);
  expect(added('Zoe ONeil\nSmudge\nUna Voss', [zoe, jon, una], { keep: [3] })).toEqual(['Smudge']);
  expect(added('Una Voss\nOla Berg', [una, jon])).toEqual(['Ola Berg']);
  expect(added('Ann Smith\nOla Berg', [zoe, jon, una])).toEqual(['Ann Smith', 'Ola Berg']);
});

test('somebody who is entered is not asked about again, but their dropping out is told', () => {
  const roster = read('Una Voss\nJon Smith (cancelled)\nReserves:\nZoe ONeil', [una, jon, zoe]);
  expect(roster).toMatchObject({ question: null, entrants: [] });
  expect(roster.notes).toEqual([
    'Jon Smith is not coming, going by row 3, but stays entered until you remove them.',
  ]);
});
