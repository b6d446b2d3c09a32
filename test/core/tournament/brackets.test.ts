import { expect, test } from 'vitest';
import { TournamentEngine } from '../../../electron/features/tournaments/engine.ts';
import { chartOf } from '../../../renderer/tournaments/show/chart.ts';
import { branchesOf, pagesOf, treesOf } from '../../../renderer/tournaments/show/trees.ts';
import { sceneAt, tablesBeside } from '../../../renderer/tournaments/tv/scenes.ts';
import { resultWords, stageWords, summaryWords } from '../../../renderer/tournaments/words.ts';
import { Night } from './night.ts';

function drawOf({ log, people }) {
  const engine = new TournamentEngine({ log: [JSON.stringify(log)], people }, '2027-01-07');
  return JSON.parse(engine.unsentChange().parts);
}

const matchesIn = ({ root, thirdPlace }) => [
  ...branchesOf(root).map(({ match }) => match),
  ...(thirdPlace === null ? [] : [thirdPlace]),
];

const FORMATS = [{ kind: 'single-elimination', thirdPlace: true }, { kind: 'double-elimination' }];

test.for(FORMATS)('a $kind is drawn whole, in pages too, with no match over another', (format) => {
  for (const field of [2, 3, 5, 8, 13, 16, 33, 128]) {
    const night = Night.started(format, field);
    night.enter(2);
    for (const draw of [drawOf(night), drawOf(night.playOn())]) {
      const trees = treesOf(draw);
      const real = night.matches.filter(({ id }) => draw[`match:${id}`].status !== 'bye');
      const pages = trees.flatMap((tree) => pagesOf(tree, { rounds: 5, rows: 8 }));
      for (const charts of [trees, pages]) {
        expect(new Set(charts.flatMap(matchesIn))).toEqual(new Set(real.map(({ id }) => id)));
      }
      for (const { cards } of [...trees, ...pages].map((tree) => chartOf(tree, false))) {
        const spots = cards.map(({ style }) => style.match(/[\d.]+/g).map(Number));
        const overlapping = spots.filter(
          ([x, y], index) => spots[index + 1]?.[0] === x && spots[index + 1][1] < y + spots[0][3],
        );
        expect(overlapping).toEqual([]);
      }
    }
  }
});

test('left to itself, the TV comes round to every table and every row of the standings', () => {
  const draw = drawOf(Night.started({ kind: 'swiss' }, 75, { tables: 32 }));
  const scenes = Array.from({ length: 16 }, (_, turn) => sceneAt(draw, turn));
  expect(new Set(scenes.flatMap(({ tables = [] }) => tables)).size).toBe(32);
  expect(
    new Set(scenes.flatMap(({ groups = [] }) => groups.flatMap(({ rows }) => rows))).size,
  ).toBe(75);
});

test.each([13, 22])(
  'the TV shows a knockout of %i whole, and never turns from its final',
  (field) => {
    const night = Night.started({ kind: 'single-elimination' }, field, { tables: 4 });
    expect(matchesIn(sceneAt(drawOf(night), 1).tree)).toHaveLength(field - 1);
    const beside = tablesBeside(drawOf(night.playOn(({ round }) => round === 'Final')));
    expect(beside.map(({ match }) => match.round)).toEqual(['Final']);
  },
);

test('the heading counts those who are here, and names the earliest round in play', () => {
  const entries = new Night({ format: { kind: 'swiss' }, checkIn: true });
  entries.enter(24);
  expect(summaryWords(drawOf(entries))).toBe('Swiss · 0 of 24 players here · Taking entries');

  const night = Night.started({ kind: 'single-elimination' }, 8);
  night.score({ 1: 1, 8: 2 });
  night.score({ 4: 1, 5: 2 });
  night.score({ 1: 43, 4: 43 }, 4);
  expect(stageWords(drawOf(night))).toBe('Quarter-finals');
  expect(resultWords(night.match(1, 4))).toBe('P4 beat P1 in a play-off, after 43 all');
});

test('a best of three is told in games', () => {
  const night = Night.started({ kind: 'single-elimination', bestOf: 3 }, 2).playOn();
  expect(resultWords(night.match(1, 2))).toBe('P1 beat P2, 2 games to 0');
});
