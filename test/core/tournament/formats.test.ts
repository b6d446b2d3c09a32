import { describe, expect, test } from 'vitest';
import { STANDARD } from '../../../electron/core/game/rules.ts';
import { checkSwissRound } from './invariants.ts';
import { firstRound, namesIn, Night, placesIn, range } from './night.ts';

describe('a round robin', () => {
  test.each([2, 5, 8, 13])('of %i lets everyone start half their games', (field) => {
    const { matches } = Night.started({ kind: 'round-robin' }, field).playOn();
    for (const entrant of range(field)) {
      const starts = matches.filter(({ games }) => games[0].scores[0].entrant === entrant).length;
      expect(Math.abs(2 * starts - (field - 1))).toBeLessThanOrEqual(1);
    }
  });

  function circleOfWins(tieBreaks) {
    const night = Night.started({ kind: 'round-robin', tieBreaks }, 3);
    night.score({ 1: 5, 2: 10 });
    night.score({ 2: 2, 3: 20 });
    night.score({ 3: 1, 1: 9 });
    return night;
  }

  test('breaks ties in the stated order', () => {
    const { columns, standings } = circleOfWins(undefined).view;
    expect(columns.map(({ name }) => name)).toEqual(['Points', 'Head to head', 'Average score']);
    expect(standings[0].rows.map(({ name, values }) => [name, ...values])).toEqual([
      ['P2', 1, 1, 6],
      ['P1', 1, 1, 7],
      ['P3', 1, 1, 10.5],
    ]);
  });

  test('plays off for the title when nothing else separates the leaders', () => {
    const night = circleOfWins(['wins']);
    expect(night.view.upNext[0].round).toBe('Play-off for first place');
    night.score({ 1: 8, 2: 8, 3: 4 });
    expect(placesIn(night.view)).toEqual(['1 P3', '2 P1', '2 P2']);
  });

  test('gives half a point for a draw where the rules share ties', () => {
    const night = Night.started({ kind: 'round-robin' }, 3, {
      rules: { ...STANDARD, ties: 'shared' },
    });
    night.score({ 1: 5, 2: 5 });
    expect(night.view.standings[0].rows[0]).toMatchObject({ drawn: 1, values: [0.5, 0.5, 5] });
  });
});

describe('a Swiss', () => {
  const roundsOf = ({ log }) =>
    log
      .filter(({ type, round }) => type === 'drawn' && round.section === 'league')
      .map(({ matches }) => matches);

  function playedAtRandom(field, rounds, seed) {
    const night = Night.started({ kind: 'swiss', rounds }, field, { seed });
    while (!night.tournament.finish) {
      for (const { id, toThrow } of night.view.upNext) {
        const scores = toThrow.map(({ entrant }, seat) => ({
          entrant,
          score: 2 * night.random(20) + (seat % 2),
        }));
        night.do(night.scoring(id, { scores }));
      }
    }
    return night;
  }

  test('pairs the top half with the bottom, then equal scores with each other', () => {
    const night = Night.started({ kind: 'swiss' }, 8).playOn();
    const [first, second] = roundsOf(night);
    expect(first).toEqual([
      [1, 5],
      [6, 2],
      [3, 7],
      [8, 4],
    ]);
    expect(second.map((pair) => pair.filter((id) => id <= 4).length)).toEqual([2, 2, 0, 0]);
    // P1 beat three who each won their other two matches.
    expect(night.view.standings[0].rows[0]).toMatchObject({ name: 'P1', values: [3, 6, 6, 1] });
  });

  test.each([
    [5, 5],
    [6, 4],
    [6, 5],
    [7, 7],
    [8, 7],
  ])('of %i plays %i rounds without pairing itself into a corner', (field, rounds) => {
    for (const seed of range(10)) {
      const pairs = roundsOf(playedAtRandom(field, rounds, seed))
        .flat()
        .map((pair) => pair.toSorted().join());
      expect(new Set(pairs).size).toBe(pairs.length);
    }
  });

  test('of 67 repeats nothing in 20 rounds, and shares out the first throw', () => {
    const rounds = roundsOf(playedAtRandom(67, 20, 1));
    for (const [index, round] of rounds.entries())
      checkSwissRound(rounds.slice(0, index).flat(), round);
    const games = rounds.flat().filter(([, second]) => second !== 'bye');
    for (const entrant of range(67)) {
      const [first, last] = [0, 1].map(
        (seat) => games.filter((pair) => pair[seat] === entrant).length,
      );
      expect(Math.abs(first - last)).toBeLessThanOrEqual(2);
    }
  });

  test('refuses more rounds than there are opponents', () => {
    expect(() => Night.started({ kind: 'swiss', rounds: 4 }, 4)).toThrow('Play at most 3');
  });
});

describe('heats', () => {
  test('thin the field down to a final', () => {
    const { view } = Night.started({ kind: 'heats' }, 13).playOn();
    const sizes = view.brackets[0].rounds.map(({ matches }) =>
      matches.map(({ sides }) => sides.length),
    );
    expect(sizes).toEqual([[3, 3, 3, 4], [4, 4], [4]]);
    expect(view.champion.name).toBe('P1');
  });

  test('play off only among those level across the cut', () => {
    const night = Night.started({ kind: 'heats' }, 8);
    night.score({ 1: 3, 4: 9, 5: 9, 8: 20 });
    expect(
      night
        .match(1, 4)
        .toThrow.map(({ name }) => name)
        .sort(),
    ).toEqual(['P4', 'P5']);
    night.score({ 4: 7, 5: 7 });
    night.score({ 4: 7, 5: 6 });
    expect(namesIn(night.matches.at(-1))).toEqual(expect.arrayContaining(['P1', 'P5']));
  });
});

test('a leaderboard goes to the best total, with a play-off for first place only', () => {
  const night = Night.started({ kind: 'leaderboard', turns: 2 }, 4);
  for (const scores of [{ 1: 30 }, { 2: 12 }, { 3: 30 }, { 4: 12 }]) night.score(scores);
  night.score({ 2: 9, 4: 0 });
  expect(placesIn(night.view)).toEqual(['1 P4', '2 P2', '3 P1', '3 P3']);
});

test('a play-off too large for one game is thrown in several', () => {
  const night = Night.started({ kind: 'leaderboard', turns: 1 }, 70);
  for (const entrant of range(70)) night.score({ [entrant]: 0 });
  expect(night.playOn().matches.at(-1).games.length).toBeGreaterThan(4);
  expect(night.view.champion.name).toBe('P1');
});

test.each([8, 12, 16, 20, 32])(
  'in groups of %i entrants, two from one group start in opposite halves',
  (field) => {
    const lines = firstRound(Night.started({ kind: 'groups' }, field)).flat();
    const groups = lines
      .slice(0, lines.length / 2)
      .filter((name) => name !== 'Bye')
      .map((name) => name.at(-1));
    expect(groups.sort()).toEqual([...'ABCDEFGH'].slice(0, field / 4));
  },
);

test.each([12, 24, 37, 128])('in heats for %i, two from one heat go to different ones', (field) => {
  const { rounds } = Night.started({ kind: 'heats' }, field).view.brackets[0];
  const later = rounds.slice(1).filter(({ matches }) => matches.length > 1);
  for (const { sides } of later.flatMap(({ matches }) => matches)) {
    expect(new Set(sides.map(({ from }) => from)).size).toBe(sides.length);
  }
});
