import { expect, test } from 'vitest';
import { STANDARD } from '../../../electron/core/game/rules.ts';
import { csvRows, exportJson } from '../../../electron/core/tournament/views/exports.ts';
import { firstRound, Night, placesIn } from './night.ts';

const rowsOf = ({ view }) =>
  view.standings[0].rows.map(({ place, name, playOff }) => [place, name, playOff]);

/** In Group A of three, P1, P6 and P7 beat each other in a circle, and all beat P12. */
function threeLevel() {
  const night = Night.started({ kind: 'groups' }, 12);
  const wins = [
    [1, 6],
    [6, 7],
    [7, 1],
    [1, 12],
    [6, 12],
    [7, 12],
  ];
  for (const [winner, loser] of wins) night.score({ [winner]: 34, [loser]: 38 });
  return night;
}

test('a play-off orders those in it, and its winner gets the bye', () => {
  const night = threeLevel();
  const tie = 'P1, P6 and P7 are level, and play off for 2 places.';
  expect(night.view.standings.map((group) => group.tie)).toEqual([tie, null, null]);
  night.score({ 6: 34, 1: 38, 7: 38 });
  expect(night.view.standings[0].tie).toBe(tie);

  night.score({ 1: 3, 7: 9 });
  expect(night.view.standings[0].tie).toBe(null);
  expect(rowsOf(night)).toEqual([
    [1, 'P6', 'won the play-off'],
    [2, 'P1', '2nd in the play-off'],
    [3, 'P7', '3rd in the play-off'],
    [4, 'P12', null],
  ]);
  expect(firstRound(night)).toContainEqual(['P6', 'Bye']);
});

test('those whom a play-off leaves level share a place', () => {
  const night = threeLevel();
  night.score({ 1: 20, 6: 5, 7: 5 });
  expect(rowsOf(night).slice(0, 3)).toEqual([
    [1, 'P6', '1st in the play-off'],
    [1, 'P7', '1st in the play-off'],
    [3, 'P1', '3rd in the play-off'],
  ]);
});

test('a play-off for the title orders its losers too, whichever way the scores count', () => {
  const rules = { ...STANDARD, winner: 'highest', shut: 'scores-zero' };
  const night = Night.started({ kind: 'leaderboard' }, 4, { rules });
  for (const entrant of [1, 2, 3, 4]) night.score({ [entrant]: 20 });
  expect(night.view.standings[0].tie).toMatch('play off for first place');
  night.do({ type: 'walkover', match: night.match(1, 2).id, absent: [1] });
  night.score({ 2: 3, 3: 9, 4: 12 });
  expect(placesIn(night.view)).toEqual(['1 P4', '2 P3', '3 P2', '4 P1']);
});

test('the standings as CSV have the play-off, the final places and rounded averages', () => {
  const night = threeLevel();
  night.score({ 6: 34, 1: 36, 7: 38 });
  const [header, first] = csvRows(night.playOn().tournament, 'standings');
  expect(header.slice(-3)).toEqual(['Average score', 'Play-off', 'Final place']);
  expect(first).toEqual(['Group A', 1, 'P6', 3, 2, 0, 1, 0, 2, 1, 35.33, 'won the play-off', 3]);
});

test.each([
  [
    'a second turn for the last place',
    [
      { 6: 34, 1: 38, 7: 38 },
      { 1: 3, 7: 9 },
    ],
    ['P6'],
  ],
  ['one turn', [{ 6: 34, 1: 36, 7: 38 }], ['P6']],
  ['two level in front', [{ 6: 5, 1: 5, 7: 38 }], []],
  [
    'a second turn for all',
    [
      { 6: 9, 1: 9, 7: 9 },
      { 6: 20, 1: 3, 7: 9 },
    ],
    ['P1'],
  ],
])('every export names the same winner of a play-off with %s', (_, turns, winners) => {
  const night = threeLevel();
  for (const scores of turns) night.score(scores);
  for (const sheet of ['matches', 'standings']) {
    const [header, ...rows] = csvRows(night.tournament, sheet);
    const won = rows.filter((row) => row.includes('won the play-off'));
    expect(won.map((row) => row[header.indexOf('Name')])).toEqual(winners);
  }
  const sides = exportJson(night.tournament).rounds.flatMap(({ matches }) =>
    matches.flatMap((match) => match.sides),
  );
  expect(sides.filter(({ wonPlayOff, name }) => wonPlayOff && !winners.includes(name))).toEqual([]);
});
