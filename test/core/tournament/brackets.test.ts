import { expect, test } from 'vitest';
import { TournamentEngine } from '../../../electron/features/tournaments/engine.ts';
import { chartOf } from '../../../renderer/tournaments/show/chart.ts';
import { captionOf, throwersOf } from '../../../renderer/tournaments/show/table-facts.ts';
import { branchesOf, pagesOf, treesOf } from '../../../renderer/tournaments/show/trees.ts';
import { footLines } from '../../../renderer/tournaments/tv/foot-lines.ts';
import {
  drawSections,
  leadSections,
  tablesInSight,
} from '../../../renderer/tournaments/tv/scenes.ts';
import { MOST_SQUEEZES } from '../../../renderer/tv/sections.ts';
import {
  isPlayable,
  resultWords,
  stageWords,
  summaryWords,
} from '../../../renderer/tournaments/words.ts';
import { Night } from './night.ts';

function drawOf({ log, people }) {
  const engine = new TournamentEngine({ log: [JSON.stringify(log)], people }, '2027-01-07');
  const { parts } = engine.unsentChange();
  return Object.fromEntries([...parts].map(([key, json]) => [key, JSON.parse(json)]));
}

const matchesIn = ({ roots, thirdPlace }) => [
  ...roots.flatMap(branchesOf).map(({ match }) => match),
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
      for (const { cards } of [...trees, ...pages].map(chartOf)) {
        const overlapping = cards.filter(({ column, row, title }, index) => {
          const above = cards[index - 1];
          // The third place lies at the foot of the final's cell, which is far deeper than a card.
          return !title && above?.column[0] === column[0] && above.row[1] > row[0];
        });
        expect(overlapping).toEqual([]);
      }
    }
  }
});

const SQUEEZES = Array.from({ length: MOST_SQUEEZES + 1 }, (_, squeeze) => squeeze);
const scenesOf = (draw, squeeze) =>
  [...leadSections(draw), ...drawSections(draw)].flatMap((section) => section.pages(squeeze));

test('however little fits a page, the TV comes round to every table and every row of the standings', () => {
  const draw = drawOf(Night.started({ kind: 'swiss' }, 75, { tables: 32 }));
  for (const squeeze of SQUEEZES) {
    const scenes = scenesOf(draw, squeeze);
    expect(scenes.flatMap(({ tables = [] }) => tables)).toHaveLength(32);
    expect(scenes.flatMap(({ groups = [] }) => groups.flatMap(({ rows }) => rows))).toHaveLength(
      75,
    );
  }
  expect(scenesOf(draw, MOST_SQUEEZES)).toHaveLength(32 + 75);
});

test.for(FORMATS)('the TV shows every match of a $kind that somebody is waiting for', (format) => {
  for (const field of [2, 3, 13, 22, 33, 70]) {
    const night = Night.started(format, field, { tables: 4 });
    for (let results = 0; results < 2 * field; results += Math.ceil(field / 5)) {
      const draw = drawOf(night.playOn(({ id }) => id >= results));
      const awaited = night.matches
        .map(({ id }) => draw[`match:${id}`])
        .filter((match) => isPlayable(match) || match.status === 'waiting')
        .filter(({ sides }) => sides.some(({ entrant }) => entrant !== null));
      for (const squeeze of SQUEEZES) {
        const shown = scenesOf(draw, squeeze).flatMap(({ tree, matches = [] }) =>
          tree ? matchesIn(tree) : matches.map(({ id }) => id),
        );
        expect(awaited.filter(({ id }) => !shown.includes(id))).toEqual([]);
      }
    }
  }
});

test('the TV never turns from the table of a final, and says who waits in a grand final', () => {
  const night = Night.started({ kind: 'double-elimination' }, 13, { tables: 4 });
  const waiting = () =>
    footLines(drawOf(night)).find(({ heading }) => heading.includes('grand final'));
  expect(waiting()).toBeUndefined();
  night.playOn(({ round }) => round === "Losers' final");
  expect(waiting().items).toEqual(['P1']);
  night.playOn(({ round }) => round === 'Grand final');
  expect(waiting()).toBeUndefined();
  expect(tablesInSight(drawOf(night)).map(({ match }) => match.round)).toEqual(['Grand final']);
});

test('a table shows how a best of three stands, in the order of throwing', () => {
  const night = Night.started({ kind: 'single-elimination', bestOf: 3 }, 2, { tables: 1 });
  expect(captionOf(drawOf(night).tables[0])).toBe('Final, best of 3');
  night.score({ 1: 5, 2: 9 });
  const [table] = drawOf(night).tables;
  expect(throwersOf(table, undefined)).toMatchObject([
    { name: 'P2', gamesWon: 0 },
    { name: 'P1', gamesWon: 1 },
  ]);
  expect(captionOf(table)).toBe('Final, 0–1 in games');
});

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
  const match = night.match(1, 2);
  const sides = match.sides.map((side) => ({ ...side, name: side.name.replace('P2', 'محمد') }));
  expect(resultWords({ ...match, sides })).toBe('P1 beat محمد\u200e, 2 games to 0');
});
