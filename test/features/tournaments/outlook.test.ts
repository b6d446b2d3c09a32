import { expect, test } from 'vitest';
import { seededRandom } from '../../../electron/core/game/dice.ts';
import { DrawViews } from '../../../electron/features/tournaments/phones/views/draw-views.ts';
import { Night, range } from '../../core/tournament/night.ts';

const viewsOf = (night) => new DrawViews(night.tournament, night.view);

function says(night, entrant) {
  const { headline, night: date, details } = viewsOf(night).viewOf(`outlook:${entrant}`);
  return [headline, date ?? [], ...details].flat().join(' | ');
}

test('a knockout: called, queued, on a bye, held, out and champion', () => {
  const night = new Night({ format: { kind: 'single-elimination' }, checkIn: true });
  night.enter(7);
  expect(says(night, 1)).toMatch('Check in at the desk');
  night.do({ type: 'check-in', entrants: range(7), present: true });
  expect(says(night, 1)).toMatch('You are entered');
  night.do({ type: 'name-table', table: 't', name: 'The snug' });
  night.do({ type: 'start' });

  expect([1, 4, 2, 3].map((entrant) => says(night, entrant))).toEqual([
    'You have a bye in the quarter-finals | Semi-finals, against the winner of match 2. | Match 2 is P4 v P5, at The snug.',
    'Go to The snug | Quarter-finals, against P5. | You throw second.',
    'You are next | Quarter-finals, against P7. | At the first table that is free.',
    '1 match before yours | Quarter-finals, against P6. | In about 5 minutes. The table shows here when you are called.',
  ]);
  night.do({ type: 'hold', match: night.match(3, 6).id });
  expect(says(night, 3)).toMatch('Your match is on hold');
  night.score({ 4: 3, 5: 20 });
  expect(says(night, 5)).toBe('You are out | You finished 5th of 7.');
  night.do({ type: 'release', match: night.match(3, 6).id });
  night.do({ type: 'withdraw', entrant: 6 });
  expect(says(night, 6)).toMatch('You have withdrawn');
  night.playOn();
  expect([1, 3].map((entrant) => says(night, entrant))).toEqual([
    'You have won! | First of 7.',
    'You finished 3rd of 7 | You share that place with 1 other. | The champion is P1.',
  ]);
});

test('a Swiss: a bye, and the wait for a round to end', () => {
  const night = Night.started({ kind: 'swiss' }, 5, { tables: 2 });
  night.score({ 1: 3, 3: 20 });
  expect([5, 3].map((entrant) => says(night, entrant))).toEqual([
    'You have a bye in round 1 | It counts as a win. | 1 match is still to be played. Then round 2 is drawn.',
    'Waiting for round 1 to end | 1 match is still to be played. Then round 2 is drawn.',
  ]);
});

test('a league: tonight, a later night, and a match that is postponed', () => {
  const night = Night.started({ kind: 'league' }, 3, { tables: 1, night: '2027-01-07' });
  const [first, second] = night.matches;
  const [a, b] = first.sides.map(({ entrant }) => entrant);
  const resting = 6 - a - b;
  expect(says(night, a)).toMatch(`You play tonight | Week 1, against P${b}.`);
  expect(says(night, resting)).toMatch('You play next on | 2027-01-14 | Week 2, against');
  night.do({ type: 'start-night' });
  expect(says(night, a)).toMatch('Go to Table 1');
  night.do({ type: 'move-match', match: second.id, night: '2027-02-04' });
  expect(says(night, resting)).toMatch('You play next on | 2027-01-21 | Week 3, against');
  expect(viewsOf(night).viewOf('page:matches:1').matches[0].fixture.night).toBe('2027-02-04');
  night.goTo('2027-03-01');
  expect(says(night, a)).toMatch('Your match needs a new date');
});

test('a best-score board: a place in the queue, another go, and the best so far', () => {
  const night = Night.started({ kind: 'best-score' }, 0, { tables: 1 });
  for (const name of ['Ann', 'Bob', 'Cy']) night.do({ type: 'add-go', name });
  expect(says(night, 3)).toMatch('1 go before yours');
  night.playOn();
  expect(says(night, 2)).toMatch('Have another go');
  night.do({ type: 'add-go', name: 'Bob', score: 0 });
  const views = viewsOf(night);
  expect(views.viewOf('outlook:2').standing.words).toBe('1st of 3, with a best of 0');
  expect(views.viewOf('page:standings:0').rows[0]).toMatchObject({ figure: 0, note: '2 goes' });
  night.do({ type: 'close-board', closed: true });
  expect(says(night, 2)).toMatch('You have won!');
});

const FORMATS = [
  { kind: 'single-elimination', thirdPlace: true, bestOf: 3 },
  { kind: 'double-elimination' },
  { kind: 'round-robin' },
  { kind: 'swiss' },
  { kind: 'groups', knockout: { kind: 'double-elimination' } },
  { kind: 'groups', size: 3, through: 1 },
  { kind: 'heats' },
  { kind: 'heats', knockout: { kind: 'single-elimination' } },
  { kind: 'leaderboard' },
];

test.each(FORMATS)('whatever a phone is told comes true, in %j', (format) => {
  for (const field of [3, 6, 11]) {
    const random = seededRandom(field + Number(process.env.SEED ?? 1));
    const night = Night.started(format, field, { tables: 3, pairs: field === 6 });
    const [out, placed] = [new Set(), []];
    for (;;) {
      const { tables, places, champion } = night.view;
      const views = viewsOf(night);
      for (const entrant of range(field)) {
        const { kind, table, place, headline, details } = views.viewOf(`outlook:${entrant}`);
        const at = tables.findIndex(({ match }) =>
          match?.toThrow.some((one) => one.entrant === entrant),
        );
        expect([kind === 'called', table ?? -1]).toEqual([at >= 0, at]);
        expect([headline, ...details].join()).not.toMatch(/undefined|null|NaN|\b0 match/);
        if (['out', 'won', 'placed'].includes(kind)) out.add(entrant);
        else expect(out, `${headline}, after being told that it was over`).not.toContain(entrant);
        if (place !== null) placed.push({ entrant, place });
        if (champion) expect(kind).toBe(entrant === champion.entrant ? 'won' : 'placed');
      }
      const busy = tables.flatMap(({ match }) => match ?? []);
      if (busy.length === 0) {
        for (const told of placed) expect(places).toContainEqual(expect.objectContaining(told));
        expect(out.size).toBe(field);
        break;
      }
      const { id, toThrow, duel } = busy[random(busy.length)];
      const scores = toThrow.map(({ entrant }, seat) => ({
        entrant,
        score: duel ? 2 * random(3) + seat : random(4),
      }));
      night.do(night.scoring(id, { scores }));
    }
  }
});

test('the pages of a list hold each row and match once, and a phone’s own page holds its row', () => {
  const night = Night.started({ kind: 'groups', size: 25 }, 50, { tables: 1 });
  const views = viewsOf(night);
  const all = (list) => {
    const count = views.viewOf(`page:${list}:0`).sections.reduce((sum, one) => sum + one.pages, 0);
    return range(count).map((page) => views.viewOf(`page:${list}:${page - 1}`));
  };
  const numbers = all('matches').flatMap(({ matches }) => matches.map(({ number }) => number));
  expect(numbers.toSorted()).toEqual(night.matches.map(({ number }) => number).toSorted());
  const standings = all('standings').map(({ rows }) => rows.map(({ entrant }) => entrant));
  expect(standings.flat()).toHaveLength(50);
  for (const entrant of range(50)) {
    expect(standings[views.viewOf(`outlook:${entrant}`).standing.page]).toContain(entrant);
  }
  expect(views.viewOf('page:standings:99').page).toBe(3);
  for (const part of ['outlook:51', 'page:constructor:0', 'page:queue:x', '']) {
    expect(views.viewOf(part)).toBe(null);
  }
});
