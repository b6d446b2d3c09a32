import { describe, expect, test } from 'vitest';
import { namesIn, Night, placesIn } from './night.ts';

const single = { kind: 'single-elimination' };

describe('before the start', () => {
  test('only those who checked in are drawn, and the others can still arrive', () => {
    const night = new Night({ format: single, checkIn: true });
    night.enter(4);
    expect(() => night.do({ type: 'start' })).toThrow('At least 2 must have checked in');
    night.do({ type: 'check-in', entrants: [1, 2, 3], present: true });
    night.do({ type: 'start' });
    expect(namesIn(night.matches[0])).toEqual(['P1', 'Bye']);
    night.do({ type: 'check-in', entrants: [4], present: true });
    expect(namesIn(night.matches[0])).toEqual(['P1', 'P4']);
  });

  test('the format can change, even after a start if nothing was played', () => {
    const night = Night.started(single, 4, { tables: 1 });
    const configure = {
      type: 'configure',
      settings: { name: 'Friday', format: { kind: 'round-robin' } },
    };
    expect(() => night.do(configure)).toThrow('Undo the start');
    for (const command of [{ type: 'undo-start' }, configure, { type: 'start' }]) night.do(command);
    night.restart();
    expect(night.matches).toHaveLength(6);
    night.score({ 1: 3, 2: 4 });
    expect(() => night.do({ type: 'undo-start' })).toThrow('Games have been played');
  });

  test('a refused command changes nothing', () => {
    const night = new Night({ format: single });
    expect(() => night.do({ type: 'enter', entrants: [{ name: 'Ann' }, { name: ' ' }] })).toThrow(
      'empty',
    );
    expect(() => night.enter(513)).toThrow('at most 512');
    expect(night.view.entrants).toEqual([]);
  });

  test('everyone in a tournament for pairs needs a partner', () => {
    const night = new Night({ format: single, pairs: true });
    night.do({ type: 'enter', entrants: [{ name: 'Ann', partner: 'Bob' }, { name: 'Cy' }] });
    expect(() => night.do({ type: 'start' })).toThrow('Cy needs a partner');
  });
});

test('a new name shows in the matches already played', () => {
  const night = Night.started(single, 2).playOn();
  night.rename(1, 'Ann Lee');
  expect([night.view.champion.name, namesIn(night.matches[0])]).toEqual([
    'Ann Lee',
    ['Ann Lee', 'P2'],
  ]);
});

describe('a latecomer', () => {
  test("takes the weakest seed's bye that has not been played on from", () => {
    const night = Night.started(single, 5);
    night.enter();
    expect(namesIn(night.match(6))).toEqual(['P3', 'P6']);
  });

  test('plays a preliminary match in a full knockout, and still has two lives', () => {
    const night = Night.started({ kind: 'double-elimination' }, 4);
    night.score({ 1: 3, 4: 9 });
    night.enter();
    expect(night.view.upNext[0]).toMatchObject({ round: "Winners' preliminary round" });
    night.playOn();
    const own = night.matches.filter((match) => namesIn(match).includes('P5'));
    expect(own.map(({ round }) => round)).toEqual([
      "Winners' preliminary round",
      "Losers' preliminary round",
    ]);
  });

  test('is refused once everyone in a knockout has begun', () => {
    const night = Night.started(single, 4, { tables: 2 });
    expect(() => night.enter()).toThrow('no place left in the draw');
    night.do({ type: 'take-off', match: 1 });
    night.enter();
    expect(namesIn(night.match(5))).toEqual(['P3', 'P5']);
  });

  test('fills the rests of an odd round robin', () => {
    const night = Night.started({ kind: 'round-robin' }, 5);
    night.enter();
    for (const round of Map.groupBy(night.matches, ({ round }) => round).values()) {
      expect(new Set(round.flatMap(namesIn)).size).toBe(6);
    }
  });

  test('plays the Swiss bye, or another latecomer, or waits for the next round', () => {
    const night = Night.started({ kind: 'swiss' }, 5);
    night.enter(4);
    expect(night.matches.slice(2).map(namesIn)).toEqual([
      ['P5', 'P6'],
      ['P7', 'P8'],
    ]);
    night.playOn(({ round }) => round === 'Round 2');
    expect(night.match(9).round).toBe('Round 2');
  });

  test('is refused in the last round of a Swiss with nobody free', () => {
    expect(() => Night.started({ kind: 'swiss', rounds: 1 }, 4).enter()).toThrow('last round');
  });

  test('throws after a heat that is under way, and is refused after the first round', () => {
    const night = Night.started({ kind: 'heats' }, 3, { tables: 1 });
    night.do({ type: 'game-begun', match: 0, id: 'g1' });
    night.enter();
    night.score({ 1: 5, 2: 6, 3: 7 });
    night.score({ 4: 2 });
    expect(night.view.champion.name).toBe('P4');

    const later = Night.started({ kind: 'heats' }, 8).playOn(({ round }) => round === 'Final');
    expect(() => later.enter()).toThrow('first round of heats is over');
  });

  test('joins the smallest group, until the knockout has begun', () => {
    const night = Night.started({ kind: 'groups' }, 7);
    night.enter();
    expect(night.view.standings.map(({ rows }) => rows.length)).toEqual([4, 4]);
    night.playOn(({ round }) => round === 'Final');
    expect(() => night.enter()).toThrow('The knockout has begun');
  });
});

describe('a withdrawal', () => {
  test('ends the game in progress, frees the table, and can be taken back', () => {
    const night = Night.started(single, 4, { tables: 1 });
    night.do({ type: 'game-begun', match: 0, id: 'g1' });
    night.do({ type: 'withdraw', entrant: 1 });
    expect(night.matches[0]).toMatchObject({ status: 'walkover', game: null });
    expect(night.assignments).toMatchObject([{ match: 1 }]);
    night.do({ type: 'reinstate', entrant: 1 });
    expect(night.matches[0].status).toBe('ready');
  });

  test('cannot be taken back once play has gone on', () => {
    const night = Night.started(single, 4);
    night.do({ type: 'withdraw', entrant: 1 });
    night.playOn();
    expect(() => night.do({ type: 'reinstate', entrant: 1 })).toThrow(
      'Play has gone on without P1',
    );
  });

  test('keeps what was played in a round robin, and the place that it earns', () => {
    const night = Night.started({ kind: 'round-robin' }, 3);
    night.score({ 1: 3, 2: 9 });
    night.do({ type: 'withdraw', entrant: 1 });
    night.playOn();
    expect(night.match(1, 2).status).toBe('played');
    // Each has beaten one other, so the average scores decide: 2, 3 and 5.
    expect(placesIn(night.view)).toEqual(['1 P3', '2 P1', '3 P2']);
  });
});

test('a no-show loses only that match, and two no-shows make a bye', () => {
  const league = Night.started({ kind: 'round-robin' }, 3);
  league.do({ type: 'walkover', match: league.match(1, 2).id, absent: [1] });
  expect([league.match(1, 2).status, league.match(1, 3).status]).toEqual(['walkover', 'ready']);

  const cup = Night.started(single, 4);
  cup.do({ type: 'walkover', match: 0, absent: [1, 4] });
  cup.score({ 2: 9, 3: 1 });
  expect(() => cup.do({ type: 'walkover', match: 2, absent: [3] })).toThrow('That is a bye');
  expect(cup.view.champion.name).toBe('P3');
});

test("when both miss a match, the place in the losers' bracket goes to the one still in", () => {
  const night = Night.started({ kind: 'double-elimination' }, 4);
  night.do({ type: 'withdraw', entrant: 1 });
  night.do({ type: 'walkover', match: 0, absent: [4] });
  expect(namesIn(night.view.brackets[1].rounds[0].matches[0])).toContain('P4');
});

test('head to head counts one who has withdrawn, unless that cost them their place in format 1', () => {
  const night = Night.started({ kind: 'round-robin' }, 4);
  night.score({ 1: 8, 2: 9 });
  night.score({ 3: 8, 1: 20 });
  night.score({ 2: 1, 3: 9 });
  night.score({ 3: 5, 4: 9 });
  night.score({ 2: 1, 4: 9 });
  night.do({ type: 'withdraw', entrant: 3 });
  night.score({ 1: 8, 4: 9 });
  // Three are level and have beaten each other in turn, so the average scores decide.
  expect(placesIn(night.view)).toEqual(['1 P2', '2 P3', '3 P1', '4 P4']);

  const entrant = { ...night.tournament.entrants.get(3), lostPlace: true };
  night.log.push({ type: 'entrant', entrant });
  night.restart();
  night.do({ type: 'pause', paused: true });
  expect(placesIn(night.view)).toEqual(['1 P1', '2 P2', '3 P4', '4 P3']);
});

test('one who withdraws after their group is over does not change who went through', () => {
  const night = Night.started({ kind: 'groups', size: 3, through: 1 }, 6);
  night.score({ 1: 1, 4: 30 });
  night.score({ 4: 20, 5: 30 });
  night.score({ 5: 1, 1: 2 });
  const qualified = () => night.view.standings[0].rows.find((row) => row.qualified).name;
  expect(qualified()).toBe('P1');
  night.do({ type: 'withdraw', entrant: 4 });
  expect(qualified()).toBe('P1');
});

test.each([{ kind: 'single-elimination' }, { kind: 'heats', size: 3, through: 1 }])(
  'in $kind, one who has withdrawn does not win an unopposed final',
  (format) => {
    const night = Night.started(format, 4);
    night.score({ 1: 1, 4: 9 });
    night.do({ type: 'withdraw', entrant: 1 });
    night.do({ type: 'walkover', match: 1, absent: [2, 3] });
    expect(night.view).toMatchObject({ phase: 'finished', champion: null });
  },
);

test('a latecomer is told whom they play, and whose bye that takes', () => {
  const night = Night.started({ kind: 'single-elimination' }, 3);
  expect(night.preview({ type: 'enter', entrants: [{ name: 'Zed' }] }).arrivals).toEqual([
    'Zed plays P1 in match 1 (Semi-finals). P1 no longer has a bye.',
  ]);
});
