import { expect, test } from 'vitest';
import { labelsAmong, nameKey, tidyName } from '../../../electron/core/game/players.ts';
import { searchKey } from '../../../electron/core/game/search-key.ts';

const labelsOf = (...names) => {
  const players = names.map((name, id) => ({ id, name }));
  const nameOf = labelsAmong(players.toReversed());
  return players.map(({ id }) => nameOf(id));
};

test('a name is tidied, and must be neither empty nor too long', () => {
  expect([tidyName(' Ann \t Lee '), tidyName('Zoe\u0308')]).toEqual(['Ann Lee', 'Zo\u00eb']);
  for (const blank of [' \u200b', '\u3164', '\u2060 \u200d']) {
    expect(() => tidyName(blank)).toThrow('cannot be empty');
  }
  const kept = ['\u0633\u0627\u0631\u0627', '\u{1f469}\u200d\u{1f3a4}'];
  expect(['Ann\u202e', ...kept].map(tidyName)).toEqual(['Ann', ...kept]);
  expect(() => tidyName('x'.repeat(61))).toThrow('longer than 60');
});

test('namesakes are numbered in the order that they became players, around any name that is taken', () => {
  expect(labelsOf('Ann', 'Bob', 'ann')).toEqual(['Ann', 'Bob', 'ann (2)']);
  expect(labelsOf('Ann', 'Ann', 'Ann (2)')).toEqual(['Ann', 'Ann (3)', 'Ann (2)']);
});

test.each([
  ['Νίκος', 'ΝΙΚΟΣ'],
  ['Ευφροσύνη Μαΐου', 'ΕΥΦΡΟΣΥΝΗ ΜΑΪΟΥ'],
  ['Ali Işık', 'ALİ IŞIK'],
  ['Weiß', 'WEISS'],
])('%s is %s', (name, capitals) => {
  expect(nameKey(capitals)).toBe(nameKey(name));
  expect(searchKey(capitals)).toBe(searchKey(name));
});

test('an accent that capitals keep tells two names apart', () => {
  expect(labelsOf('René', 'RENE', 'Йон', 'ИОН')).toEqual(['René', 'RENE', 'Йон', 'ИОН']);
});
