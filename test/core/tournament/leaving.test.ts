import { describe, expect, test } from 'vitest';
import { Night, placesIn } from './night.ts';

const single = { kind: 'single-elimination' };
const league = { kind: 'round-robin' };
const FORMATS = [
  single,
  { kind: 'double-elimination' },
  league,
  { kind: 'swiss' },
  { kind: 'groups' },
  { kind: 'heats' },
  { kind: 'leaderboard' },
];

describe("a league's leader who withdraws after their last match", () => {
  function withOneMatchLeft() {
    const night = Night.started(league, 3);
    night.score({ 1: 3, 2: 9 });
    night.score({ 1: 3, 3: 9 });
    night.do({ type: 'withdraw', entrant: 1 });
    return night;
  }

  test('keeps the title', () => {
    const { view } = withOneMatchLeft().playOn();
    expect([view.champion.name, placesIn(view)]).toEqual(['P1', ['1 P1', '2 P2', '3 P3']]);
    expect(view.standings[0].rows[0]).toMatchObject({ withdrawn: true, disqualified: false });
  });

  test('loses it by being disqualified', () => {
    const night = withOneMatchLeft();
    night.do({ type: 'disqualify', entrant: 1 });
    const { view } = night.playOn();
    expect([view.champion.name, placesIn(view)]).toEqual(['P2', ['1 P2', '2 P3', '3 P1']]);
  });
});

describe.each(FORMATS)('a disqualification in $kind', (format) => {
  const disqualify = { type: 'disqualify', entrant: 1 };
  const reinstate = { type: 'reinstate', entrant: 1 };
  const played = (night) => night.matches.filter(({ games }) => games.length > 0).length;
  /** The lower id always wins, and on a leaderboard it scores less. */
  function playOn(night) {
    if (format.kind !== 'leaderboard') return night.playOn();
    for (const { sides } of night.view.upNext)
      night.score({ [sides[0].entrant]: sides[0].entrant });
    return night;
  }

  test('after the finish passes the title on and keeps every game, until it is taken back', () => {
    // A shorter Swiss would leave the next two level.
    const night = playOn(
      Night.started(format.kind === 'swiss' ? { ...format, rounds: 7 } : format, 8),
    );
    const [before, games] = [night.view, played(night)];
    expect(before.champion.name).toBe('P1');

    night.do(disqualify);
    const { champion, places } = night.view;
    expect(champion.entrant).toBe(before.places[1].entrant);
    expect(places.slice(0, -1)).toEqual(
      before.places.slice(1).map((one) => ({ ...one, place: one.place - 1 })),
    );
    expect(places.at(-1)).toMatchObject({ name: 'P1', place: 8, disqualified: true });
    expect([played(night), night.lastRulings]).toEqual([games, []]);

    night.do(reinstate);
    expect(night.view).toEqual(before);
  });

  test('during play keeps what was played, gives the rest away, and puts them last', () => {
    const night = Night.started(format, 8);
    const { id, toThrow } = night.matches.find(({ sides }) =>
      sides.some((one) => one.entrant === 1),
    );
    const scores = toThrow.map(({ entrant }) => ({ entrant, score: entrant }));
    night.do(night.scoring(id, { scores }));
    night.do(disqualify);
    const { view, matches } = playOn(night);
    const own = matches.filter(({ games }) => games[0]?.scores.some((one) => one.entrant === 1));
    expect(own.map((match) => match.id)).toEqual([id]);
    expect(view.champion.name).toBe('P2');
    expect(view.places.at(-1)).toMatchObject({ name: 'P1', place: 8, disqualified: true });
  });

  test('that is taken back at once changes nothing', () => {
    const night = Night.started(format, 8);
    const before = [night.view, night.matches];
    night.do(disqualify);
    night.do(reinstate);
    expect([night.view, night.matches]).toEqual(before);
  });
});

test('those who are level behind a disqualified champion play off for the title', () => {
  const night = Night.started({ kind: 'leaderboard' }, 3);
  for (const scores of [{ 1: 1 }, { 2: 9 }, { 3: 9 }]) night.score(scores);
  night.do({ type: 'disqualify', entrant: 1 });
  expect(night.view.phase).toBe('playing');
  night.score({ 2: 8, 3: 7 });
  expect(placesIn(night.view)).toEqual(['1 P3', '2 P2', '3 P1']);
});

test('a latecomer can be removed from the preliminary match of a final', () => {
  for (const format of FORMATS.slice(0, 2)) {
    const night = Night.started(format, 2);
    night.enter();
    night.do({ type: 'remove-entrant', entrant: 3 });
    expect(night.matches).toEqual(Night.started(format, 2).matches);
  }
});

test('a disqualification that is taken back too late to play gives back the place that was earned', () => {
  const night = Night.started(single, 4);
  night.score({ 1: 1, 4: 9 });
  night.do({ type: 'disqualify', entrant: 2 });
  night.playOn();
  expect(placesIn(night.view)).toEqual(['1 P1', '2 P3', '3 P4', '4 P2']);
  night.do({ type: 'reinstate', entrant: 2 });
  expect(placesIn(night.view)).toEqual(['1 P1', '2 P3', '3 P4', '3 P2']);
  expect(night.view.entrants[1].status).toBe('withdrawn');
});

test('nobody is disqualified before the draw, or withdraws after the finish', () => {
  const early = new Night({ format: single });
  early.enter(2);
  expect(() => early.do({ type: 'disqualify', entrant: 1 })).toThrow('Remove them instead');
  const over = Night.started(single, 2).playOn();
  expect(() => over.do({ type: 'withdraw', entrant: 1 })).toThrow('The tournament is over');
});

describe.each(FORMATS)('removing someone who has not played from $kind', (format) => {
  const drawOf = ({ view, matches }) => ({ view, matches });

  test.each([
    [8, 1],
    [7, 1],
    [3, 1],
    [4, 2],
    [5, 3],
    [4, 9],
  ])('leaves a draw of %i as it was before each of %i latecomers came', (field, late) => {
    const night = Night.started(format, field);
    const draws = Array.from({ length: late }, () => {
      const before = drawOf(night);
      night.enter();
      return before;
    });
    for (let entrant = field + late; entrant > field; entrant--) {
      night.do({ type: 'remove-entrant', entrant });
      expect(drawOf(night)).toEqual(draws.pop());
    }
    const before = drawOf(night);
    night.restart();
    expect(drawOf(night)).toEqual(before);
  });

  test('works for a latecomer who was marked absent, and play goes on as without them', () => {
    const night = Night.started(format, 4);
    night.enter();
    const match = night.match(5);
    if (match) night.confirm({ type: 'walkover', match: match.id, absent: [5] });
    night.confirm({ type: 'remove-entrant', entrant: 5 });
    expect(drawOf(night)).toEqual(drawOf(Night.started(format, 4)));
  });

  test('works for one who was in the draw from the start', () => {
    const night = Night.started(format, 8, { tables: 2 });
    night.do({ type: 'remove-entrant', entrant: 1 });
    expect(JSON.stringify(drawOf(night))).not.toContain('P1');
    const names = night.playOn().view.places.map(({ name }) => name);
    expect(names.sort()).toEqual(['P2', 'P3', 'P4', 'P5', 'P6', 'P7', 'P8']);
  });
});

test('the holder of a place can be removed from a preliminary match, and the latecomer moves up', () => {
  const night = Night.started({ kind: 'double-elimination' }, 4);
  night.enter();
  night.do({ type: 'remove-entrant', entrant: 4 });
  const drawn = JSON.stringify(Night.started({ kind: 'double-elimination' }, 4).matches);
  const renamed = drawn.replaceAll('P4', 'P5').replaceAll('"entrant":4', '"entrant":5');
  expect(night.matches).toEqual(JSON.parse(renamed));
});

test('nobody is removed who has played or is playing, or who would leave one alone', () => {
  const night = Night.started(single, 4, { tables: 2 });
  night.score({ 1: 1, 4: 9 });
  night.do({ type: 'game-begun', match: 1, id: 'g1' });
  for (const entrant of [4, 2]) {
    expect(() => night.do({ type: 'remove-entrant', entrant })).toThrow('has played. Withdraw');
  }
  const two = Night.started(single, 2);
  expect(() => two.do({ type: 'remove-entrant', entrant: 1 })).toThrow('only one to play');
});

test('someone whom a correction takes out of a heat has still played in it', () => {
  const night = Night.started({ kind: 'heats' }, 8);
  night.do({ type: 'walkover', match: 0, absent: [5, 8] });
  night.playOn();
  night.confirm({ type: 'walkover', match: 0, absent: [4, 8] });
  expect(night.match(5).round).toBe('Final');
  expect(() => night.confirm({ type: 'remove-entrant', entrant: 4 })).toThrow('P4 has played');
});

test('a Swiss still ends after its last round when removals have emptied its first', () => {
  const night = Night.started({ kind: 'swiss', rounds: 3 }, 4);
  night.enter();
  for (const match of [0, 1])
    night.do({ type: 'walkover', match, absent: night.tournament.matches[match].slots });
  night.enter(3);
  for (const entrant of [1, 2, 3, 4]) night.confirm({ type: 'remove-entrant', entrant });
  const { rounds, phase } = night.playOn().view;
  const names = rounds.filter(({ section }) => section === 'league').map(({ name }) => name);
  expect([phase, names]).toEqual(['finished', ['Round 2', 'Round 3']]);
});
