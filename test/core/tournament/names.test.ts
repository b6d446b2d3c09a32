import { describe, expect, test } from 'vitest';
import { namesIn, Night } from './night.ts';

const single = { kind: 'single-elimination' };
const enter = (names, repeats?) => ({
  type: 'enter',
  entrants: names.map((name) =>
    Array.isArray(name) ? { name: name[0], partner: name[1] } : { name },
  ),
  repeats,
});
const known = (...names) =>
  new Map(names.map((name, index) => [index + 1, { id: index + 1, name }]));
const idsIn = ({ view }) => view.entrants.map(({ people }) => people.map(({ id }) => id).join('&'));
const labelsIn = ({ view }) => view.entrants.map(({ label }) => label);

describe('a typed name', () => {
  test('is the known player of that name however it is written, or else someone new', () => {
    const night = new Night({ format: single, people: known('Ann Lee', 'Zo\u00eb') });
    night.do(enter(['  ann  LEE ', 'Zoe\u0308', ' Cy ']));
    expect(idsIn(night)).toEqual(['1', '2', '1003']);
    expect(labelsIn(night)).toEqual(['Ann Lee', 'Zo\u00eb', 'Cy']);
  });

  test.each([
    [['Bob', 'ann'], 'ann'],
    [['Bob', 'Bob'], 'Bob'],
    [[['Bob', 'Ann']], 'Ann'],
    [[['Bob', 'bob']], 'bob'],
  ])('that is entered already, as in %j, brings a question', (names, repeated) => {
    const night = new Night({ format: single });
    night.do(enter(['Ann']));
    expect(() => night.do(enter(names))).toThrow(`${repeated} is entered already`);
    expect(labelsIn(night)).toEqual(['Ann']);
  });

  test('that is repeated can be left out', () => {
    const night = new Night({ format: single });
    night.do(enter(['Ann']));
    night.do(enter(['ann', 'Bob', 'Bob'], 'skip'));
    expect(labelsIn(night)).toEqual(['Ann', 'Bob']);
  });

  test('that is repeated can be another person: a known namesake first, and then a new one', () => {
    const night = new Night({ format: single, people: known('Eve', 'Eve') });
    night.do(enter(['Eve', 'Eve', 'Eve'], 'add'));
    expect(idsIn(night)).toEqual(['1', '2', '1003']);
    expect(labelsIn(night)).toEqual(['Eve', 'Eve (2)', 'Eve (3)']);
    expect([...night.people.values()].map(({ name }) => name)).toEqual(['Eve', 'Eve', 'Eve']);
    expect(JSON.stringify(night.log)).not.toContain('Eve');

    night.do({ type: 'remove-entrant', entrant: 1 });
    night.rename(3, 'Eve B');
    expect(labelsIn(night)).toEqual(['Eve (2)', 'Eve B']);
  });
});

describe('editing an entrant', () => {
  test('that two known players share is the one with that label', () => {
    const people = new Map([1, 2].map((id) => [id, { id, name: 'Eve' }]));
    const night = new Night({ format: { kind: 'round-robin' }, people });
    night.do({ type: 'enter', entrants: [{ name: 'eve (2)' }] });
    expect(night.view.entrants[0].people).toEqual([{ id: 2, name: 'Eve (2)', plainName: 'Eve' }]);
    night.do({ type: 'enter', entrants: [{ name: 'Eve', isNew: true }, { name: 'Eve' }] });
    expect(labelsIn(night)).toEqual(['Eve (2)', 'Eve (3)', 'Eve']);
    expect(() => night.do(enter(['Eve (2)']))).toThrow('Eve (2) is entered already');
    night.do(enter(['Eve (2)'], 'add'));
    expect([labelsIn(night).at(-1), night.nameOf(1004)]).toEqual(['Eve (4)', 'Eve']);
  });

  test('to a name that is entered already brings a question', () => {
    const night = Night.started(single, 2);
    const command = { type: 'edit-entrant', entrant: 1, name: 'p2' };
    expect(() => night.do(command)).toThrow('p2 is entered already');
    night.do({ ...command, repeats: 'add' });
    expect(labelsIn(night)).toEqual(['p2 (2)', 'P2']);
  });

  test('under the same label keeps the player, even a later namesake who has played', () => {
    const night = new Night({ format: single, people: known('Eve', 'Eve') });
    night.do(enter(['Eve', 'Eve'], 'add'));
    night.do({ type: 'start' });
    night.playOn().do({ type: 'edit-entrant', entrant: 2, name: 'eve (2)', seed: 3 });
    expect([idsIn(night), night.view.entrants[1].seed]).toEqual([['1', '2'], 3]);
  });

  test('under another name gives the place in the draw to another player', () => {
    const night = Night.started(single, 4, { tables: 1, people: known('Zed') });
    night.do({ type: 'edit-entrant', entrant: 4, name: 'Zed' });
    night.restart();
    expect(namesIn(night.matches[0])).toEqual(['P1', 'Zed']);
    expect(night.assignments[0].setup.seats).toEqual([{ id: 1002 }, { id: 1 }]);
    expect(night.nameOf(1005)).toBe('P4');
  });

  test('can replace one of a pair, but not leave it short', () => {
    const night = Night.started(single, 2, { pairs: true });
    night.do({ type: 'edit-entrant', entrant: 1, name: 'P1', partner: 'Zed' });
    expect(idsIn(night)).toEqual(['1001&1005', '1003&1004']);
    expect(() => night.do({ type: 'edit-entrant', entrant: 1, name: 'P1' })).toThrow(
      'needs a partner',
    );
  });

  test('cannot replace someone whose game is in progress', () => {
    const night = Night.started(single, 2, { tables: 1 });
    night.do({ type: 'game-begun', match: 0, id: 'g1' });
    expect(() => night.do({ type: 'edit-entrant', entrant: 1, name: 'Zed' })).toThrow(
      'A game of P1 is in progress',
    );
  });
});
