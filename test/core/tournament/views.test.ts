import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { writeCsv } from '../../../electron/database/csv.ts';
import { readRoster } from '../../../electron/core/tournament/roster/roster.ts';
import { parseLog } from '../../../electron/core/tournament/events.ts';
import { openTournament } from '../../../electron/core/tournament/tournament.ts';
import { csvRows, exportJson } from '../../../electron/core/tournament/views/exports.ts';
import { scheduleOf, viewOf } from '../../../electron/core/tournament/views/view.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { namesIn, Night } from './night.ts';

const single = { kind: 'single-elimination' };

test('the rounds that groups play side by side share a heading', () => {
  const { rounds } = Night.started({ kind: 'groups' }, 8).view;
  const second = rounds.filter(({ heading }) => heading === 'Groups, round 2');
  expect(second.map(({ name }) => name)).toEqual(['Group A, round 2', 'Group B, round 2']);
});

test('a bracket links its matches both ways, and names those to come', () => {
  const [winners, losers, finals] = Night.started({ kind: 'double-elimination' }, 4).view.brackets;
  expect(winners.rounds[0].matches[0]).toMatchObject({ winnersTo: [2], loserTo: 3 });
  expect(losers.rounds[1].matches[0].sides).toMatchObject([
    { name: 'Loser of match 3', from: 2 },
    { name: 'Winner of match 4', from: 3 },
  ]);
  expect(namesIn(finals.rounds[1].matches[0])).toEqual([
    'Winner of match 6',
    'Loser of match 6, if needed',
  ]);
});

test('the schedule gives the rounds that are asked for', () => {
  const { tournament, view } = Night.started({ kind: 'groups' }, 8);
  const rounds = scheduleOf(tournament, [view.rounds[1].id, view.rounds[6].id]);
  expect(rounds.map(({ name }) => name)).toEqual(['Group B, round 1', 'Semi-finals']);
  expect(namesIn(rounds[1].matches[0])).toEqual(['1st in Group A', '2nd in Group B']);
});

test.each(['groups', 'heats', 'leaderboard', 'swiss'])(
  'the view and export of %s are plain data',
  (kind) => {
    const night = Night.started({ kind }, 9, { tables: 2 });
    for (const data of [night.view, night.playOn().view, exportJson(night.tournament), night.log]) {
      expect(JSON.parse(JSON.stringify(data))).toStrictEqual(data);
    }
  },
);

test('a stored log is read as it was written, even where the code would now draw otherwise', () => {
  const { settings } = new Night({ format: single });
  const round = (number) => ({
    section: 'winners',
    group: 0,
    number,
    wave: number,
    bestOf: 1,
    through: 1,
  });
  const people = new Map(['Ann', 'Bob', 'Cy'].map((name, id) => [id, { id, name }]));
  const entrant = (id) => ({
    type: 'entrant',
    entrant: { id, player: id - 1, partner: null, seed: null, status: 'present' },
  });
  const game = {
    game: 'g1',
    typed: true,
    entrants: [1, 2],
    playOff: 0,
    scores: [
      { entrant: 1, score: 9 },
      { entrant: 2, score: 4 },
    ],
    winner: 2,
  };
  const outcome = { ending: 'played', winners: [2], losers: [1] };
  const log = [
    { type: 'configured', settings },
    ...[1, 2, 3].map(entrant),
    { type: 'started', start: { through: 1, swissRounds: 0 } },
    { type: 'placed', group: 0, entrants: [1, 2, 3] },
    { type: 'drawn', round: round(1), matches: [[1, 2]] },
    { type: 'drawn', round: round(2), matches: [[3, { from: 'winner', match: 0 }]] },
    {
      type: 'result',
      match: 0,
      result: { entrants: [1, 2], games: [game], absent: [], withdrawn: [], outcome },
    },
  ];
  const opened = openTournament(parseLog([JSON.stringify(log)]), people);
  expect(viewOf(opened).upNext.map(namesIn)).toEqual([['Cy', 'Bob']]);
  expect(() => parseLog(['[{"type":"from-the-future"}]'])).toThrow('newer Shutbox');
});

test('the sheets for a spreadsheet', () => {
  const { tournament } = Night.started({ kind: 'round-robin' }, 2).playOn();
  expect(csvRows(tournament, 'places')).toEqual([
    ['Place', 'Name'],
    [1, 'P1'],
    [2, 'P2'],
  ]);
  expect(csvRows(tournament, 'matches')[2]).toEqual([
    1,
    'Round 1',
    'played',
    'P2',
    'lost',
    2,
    null,
    2,
  ]);
  expect(csvRows(tournament, 'standings')[1]).toEqual([
    'Standings',
    1,
    'P1',
    1,
    1,
    0,
    0,
    0,
    1,
    null,
    1,
    null,
    1,
  ]);
});

test('games won are kept out of the column for scores', () => {
  const { tournament } = Night.started({ ...single, bestOf: 3 }, 2).playOn();
  expect(csvRows(tournament, 'matches').map((row) => row.slice(-3))).toEqual([
    ['Score', 'Games won', 'Game by game'],
    [null, 2, '1 | 1'],
    [null, 0, '2 | 2'],
  ]);
});

test('the view says what stands in the way of the start', () => {
  const night = new Night({ format: single, pairs: true });
  night.enter(2);
  expect(night.view.obstacle).toBe(null);
  night.do({ type: 'enter', entrants: [{ name: 'Ann' }] });
  expect(night.view.obstacle).toBe('Ann needs a partner, because this tournament is for pairs.');
});

test('a name never becomes a formula, and exported entrants import again', async () => {
  const night = new Night({ format: single });
  const entrants = ['=1+1', 'Lee, "Ann"', '<b>Zoë', '007'].map((name, index) => ({
    name,
    partner: null,
    seed: index + 1,
  }));
  night.do({ type: 'enter', entrants });
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const file = folder.file('entrants.csv');
  await writeCsv(file, csvRows(night.tournament, 'entrants'));
  const csv = readFileSync(file, 'utf8');
  expect(csv).toContain(`\n'=1+1,`);
  expect(readRoster(new TextEncoder().encode(csv)).entrants).toEqual(entrants);
});
