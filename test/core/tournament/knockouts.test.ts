import { describe, expect, test } from 'vitest';
import { firstRound, namesIn, Night, placesIn, range } from './night.ts';

const single = { kind: 'single-elimination' };
const double = { kind: 'double-elimination' };

describe('a knockout', () => {
  test('gives the byes to the top seeds, and keeps 1 and 2 apart', () => {
    expect(firstRound(Night.started(single, 5))).toEqual([
      ['P1', 'Bye'],
      ['P4', 'P5'],
      ['P2', 'Bye'],
      ['P3', 'Bye'],
    ]);
  });

  test('draws seeds by their number and the rest by lot', () => {
    const draws = range(20).map((seed) => {
      const night = new Night({ format: single, draw: 'seeded' }, seed);
      night.do({
        type: 'enter',
        entrants: [{ name: 'A' }, { name: 'B', seed: 2 }, { name: 'C' }, { name: 'D', seed: 1 }],
      });
      night.do({ type: 'start' });
      return firstRound(night).flat().join('');
    });
    expect(new Set(draws)).toEqual(new Set(['DABC', 'DCBA']));
  });

  test('plays for third place, and the other losers of a round share a place', () => {
    const { view } = Night.started({ ...single, thirdPlace: true }, 6).playOn();
    expect(placesIn(view).sort()).toEqual(['1 P1', '2 P2', '3 P3', '4 P4', '5 P5', '5 P6']);
    expect(view.rounds.map(({ name }) => name)).toEqual([
      'Quarter-finals',
      'Semi-finals',
      'Third place',
      'Final',
    ]);
  });

  test('takes turns to throw first in a best of three, and stops at two wins', () => {
    const night = Night.started({ ...single, finalBestOf: 3 }, 2).playOn();
    const [{ games, sides }] = night.matches;
    expect(games.map(({ scores }) => scores[0].name)).toEqual(['P1', 'P2']);
    expect(sides.map(({ score }) => score)).toEqual([2, 0]);
  });

  test('lets whoever threw last before throw first now', () => {
    const night = Night.started(single, 4);
    const [first, last] = [
      night.match(1, 4).toThrow[0].entrant,
      night.match(2, 3).toThrow[1].entrant,
    ];
    night.do({ type: 'score', match: 0, game: 0, scores: [], winner: first });
    night.do({ type: 'score', match: 1, game: 0, scores: [], winner: last });
    expect(night.match(first, last).toThrow[0].entrant).toBe(last);
  });

  test('has a decider only if the grand final is a first defeat', () => {
    expect(
      Night.started(double, 2)
        .playOn()
        .matches.map(({ status }) => status),
    ).toEqual(['played', 'played', 'bye']);

    const night = Night.started(double, 2);
    night.score({ 1: 3, 2: 9 });
    night.score({ 1: 9, 2: 3 });
    expect(night.view.upNext[0].round).toBe('Grand final decider');
    night.score({ 1: 9, 2: 3 });
    expect(placesIn(night.view)).toEqual(['1 P2', '2 P1']);
  });

  test.each([8, 32, 256])('of %i drops no loser straight into a rematch', (field) => {
    const night = Night.started(double, field).playOn(({ round }) => round === "Losers' round 3");
    const pairs = night.matches
      .filter(({ status }) => status === 'played')
      .map((match) => namesIn(match).sort().join());
    expect(new Set(pairs).size).toBe(pairs.length);
  });
});
