import { afterEach, expect, test, vi } from 'vitest';
import { nightAt, weekAfter } from '../../../electron/core/tournament/nights.ts';
import { sameAgain } from '../../../electron/core/tournament/season.ts';
import { summaryOf } from '../../../electron/core/tournament/summary.ts';
import { csvRows } from '../../../electron/core/tournament/views/exports.ts';
import { Night, range } from './night.ts';

afterEach(() => vi.unstubAllEnvs());

const league = (field, format = {}) =>
  Night.started({ kind: 'league', ...format }, field, { tables: 2, night: '2027-01-07' });
const weeksIn = ({ view }) => view.rounds.map(({ week }) => week.night.slice(5));
const called = ({ assignments }) => assignments.map(({ match }) => match);
const pointsIn = ({ view }) => view.standings[0].rows.map(({ values }) => values[0]);

test.each([
  ['Europe/London', '2027-01-08T01:30Z', '2027-01-07'],
  ['Europe/London', '2027-01-08T05:59Z', '2027-01-07'],
  ['Europe/London', '2027-01-08T06:00Z', '2027-01-08'],
  // The clocks go forward, and back.
  ['Europe/London', '2027-03-28T04:59Z', '2027-03-27'],
  ['Europe/London', '2027-03-28T05:00Z', '2027-03-28'],
  ['Europe/London', '2027-10-31T05:59Z', '2027-10-30'],
  ['America/Los_Angeles', '2027-01-08T05:00Z', '2027-01-07'],
  ['Pacific/Auckland', '2027-01-06T23:00Z', '2027-01-07'],
  ['Pacific/Auckland', '2026-12-31T12:30Z', '2026-12-31'],
])('in %s, %s is the night of %s', (zone, time, night) => {
  vi.stubEnv('TZ', zone);
  expect(nightAt(Date.parse(time))).toBe(night);
});

test('next week is the same day of the week, and never in the past', () => {
  vi.stubEnv('TZ', 'Europe/London');
  expect(weekAfter('2027-03-25', '2027-03-25')).toBe('2027-04-01');
  expect(weekAfter('2027-03-25', '2027-04-08')).toBe('2027-04-08');
  expect(weekAfter('2027-03-25', '2027-04-09')).toBe('2027-04-15');
});

test('only tonight’s matches are called, and the tables go with the last of them', () => {
  const night = league(4, { meetings: 2, matchesEach: 2 });
  expect(weeksIn(night)).toEqual(['01-07', '01-14', '01-21']);
  expect(night.view).toMatchObject({ tables: [], upNext: [], league: { playing: false } });
  night.do({ type: 'start-night' });
  night.playOn();
  expect(night.view.rounds.map(({ decided }) => decided)).toEqual([4, 0, 0]);
  expect(night.view.tables).toEqual([]);
  expect(() => night.goTo('2027-01-08').do({ type: 'start-night' })).toThrow('No match is down');
});

test('a missed week is not called with the next, and can push the season back', () => {
  const night = league(4).goTo('2027-01-14');
  night.do({ type: 'start-night' });
  expect(called(night)).toEqual([2, 3]);
  expect(night.view.league.missed.matches.map(({ id }) => id)).toEqual([0, 1]);
  expect(summaryOf(night.tournament).night).toBe('2027-01-14');
  night.do({ type: 'move-week', week: 1, night: '2027-01-14', withLater: true });
  expect(weeksIn(night)).toEqual(['01-14', '01-21', '01-28']);
  expect(called(night)).toEqual([0, 1]);
  const back = { type: 'move-week', week: 2, night: '2027-01-13', withLater: false };
  expect(() => night.do(back)).toThrow('That date has gone');
});

test('a match is postponed with its game, and another is played early', () => {
  const night = league(4);
  night.do({ type: 'start-night' });
  night.do({ type: 'game-begun', match: 0, id: 'kept' });
  night.do({ type: 'move-match', match: 0, night: '2027-01-12' });
  night.do({ type: 'move-match', match: 5, night: '2027-01-07' });
  night.playOn();
  expect(night.matches.filter(({ status }) => status === 'played').map(({ id }) => id)).toEqual([
    1, 5,
  ]);
  expect(
    csvRows(night.tournament, 'matches')
      .map((row) => row.at(-1))
      .slice(0, 4),
  ).toEqual(['Date', '2027-01-12', '2027-01-12', '2027-01-07']);
  night.goTo('2027-01-12').do({ type: 'start-night' });
  expect(night.assignments).toMatchObject([{ match: 0, game: 'kept' }]);
});

test('a newcomer plays everyone, evenly over the weeks that are left', () => {
  const night = league(5, { meetings: 2 }).goTo('2027-02-05');
  night.enter();
  const own = night.matches.filter(({ sides }) => sides.some(({ entrant }) => entrant === 6));
  const perWeek = Object.groupBy(own, ({ round }) => round);
  expect(range(10).map((week) => perWeek[`Week ${week}`]?.length ?? 0)).toEqual([
    0, 0, 0, 0, 0, 2, 2, 2, 2, 2,
  ]);
  expect(own.filter(({ sides }) => sides[0].entrant === 6)).toHaveLength(5);

  night.goTo('2027-04-02').enter();
  expect(night.view.rounds.at(-1)).toMatchObject({ total: 12, week: { night: '2027-04-08' } });
});

test('the points are the landlord’s, can be changed later, and a no-show earns none', () => {
  const night = league(3, { points: { win: 3, draw: 2, loss: 1 } });
  night.score({ 1: 2, 2: 9 });
  night.do({ type: 'walkover', match: night.match(1, 3).id, absent: [3] });
  expect(pointsIn(night)).toEqual([6, 1, 0]);
  const { settings } = night;
  const change = (format) =>
    night.do({
      type: 'configure',
      settings: { ...settings, format: { ...settings.format, ...format } },
    });
  change({ points: { win: 5, draw: 2, loss: 2 } });
  expect(pointsIn(night)).toEqual([10, 2, 0]);
  expect(() => change({ meetings: 2 })).toThrow('The draw has been made');
  expect(() => change({ points: { win: 1, draw: 1, loss: 1 } })).toThrow(
    'A win must be worth more',
  );
});

test('a season of more than two years is refused', () => {
  expect(() => league(60, { meetings: 2 })).toThrow('That would take 118 weeks');
});

test('the next season starts a week after a last match that was postponed', () => {
  const night = league(2);
  night.do({ type: 'move-match', match: 0, night: '2027-01-14' });
  night.goTo('2027-01-14').do({ type: 'start-night' });
  night.playOn();
  expect(sameAgain(night.tournament, '2027-01-07', '2027-01-14').settings.night).toBe('2027-01-21');
});
