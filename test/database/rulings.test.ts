import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { seededRandom } from '../../electron/core/game/dice.ts';
import { PRESETS, STANDARD } from '../../electron/core/game/rules.ts';
import { entryFor, FRIDAY_NIGHT, headerFor, joining, person } from '../support/journal-entries.ts';
import { expectSound } from './soundness.ts';
import { commitOf, historyIds, open, play, scores, statisticsOf, tempDir } from './stores.ts';
import { RULES, unrulyEntries } from './unruly-games.ts';

const LATER = FRIDAY_NIGHT + 60 * 86_400_000;
const [ann, ed] = [person('Ann'), person('Ed')];
const ANNULLED = { kind: 'annulled' } as const;

function totals(...all: number[]) {
  const sides = all.map((total, seat) => ({ players: [seat], total }));
  return { kind: 'scores', sides, winner: null } as const;
}

function typed(...all: number[]) {
  return { game: randomUUID(), ruling: totals(...all), setup: headerFor([ann, ed]).setup };
}

test('a ruling replaces the result and the figures, and leaves the play and the evening', async () => {
  const database = await open();
  const { reader, writer } = database;
  const { id } = await play(database, { Ann: 34, Ed: 43 });
  const [played, original] = [await writer.loadGame(id), await reader.gameSummary(id)];

  await writer.applyRuling(id, totals(44, 43), LATER);
  expect(await reader.gameSummary(id)).toMatchObject({
    ruling: 'corrected',
    finishedAt: FRIDAY_NIGHT,
    result: {
      winners: [1],
      players: [
        { total: 44, place: 2 },
        { total: 43, place: 1 },
      ],
    },
  });
  expect(await statisticsOf(database, 'Ann')).toMatchObject({ games: 1, wins: 0, bestScore: 44 });

  await writer.applyRuling(id, ANNULLED, LATER);
  expect(await reader.gameSummary(id)).toMatchObject({
    ruling: 'annulled',
    result: { winners: [] },
  });
  expect([await reader.ruleGroups(), await writer.unfinishedGames()]).toEqual([[], []]);

  await writer.applyRuling(id, totals(34, 43), LATER);
  expect([await writer.loadGame(id), await reader.gameSummary(id)]).toEqual([played, original]);
});

test('nothing that is added to a ruled game, nor storing it whole, changes its result', async () => {
  const dir = tempDir();
  const { reader, writer } = await open(dir);
  const game = headerFor([ann, ed]);
  await writer.append(entryFor(game, scores(34)));
  await writer.applyRuling(game.id, totals(30, 43), FRIDAY_NIGHT);
  const ruled = await reader.gameSummary(game.id);

  const events = [...scores(34, 2), { type: 'undo' }, joining('Cy'), ...scores(5, 1)];
  for (let count = 2; count <= events.length; count++) {
    await writer.append(entryFor(game, events.slice(0, count), count - 1));
    expect(await reader.gameSummary(game.id)).toEqual(ruled);
  }
  await writer.replaceGame(await writer.loadGame(game.id));
  expect(await reader.gameSummary(game.id)).toEqual(ruled);
  expect((await writer.loadGame(game.id)).events).toEqual(events);

  await writer.applyRuling(game.id, totals(34, 5, 1), LATER);
  expect(await reader.gameSummary(game.id)).toMatchObject({ result: { winners: [2] } });
  expectSound(dir);
});

test('a game that is put back in play loses its result, and gets the next from its play', async () => {
  const database = await open();
  const { reader, writer } = database;
  const game = await play(database, { Ann: 34, Ed: 43 });
  await writer.applyRuling(game.id, totals(30, 43), LATER);
  await writer.applyRuling(game.id, { kind: 'in-play' }, LATER);
  expect(await reader.gameSummary(game.id)).toMatchObject({ ruling: null, result: null });

  const { events } = await writer.loadGame(game.id);
  expect(events).toEqual([...scores(34, 43), { type: 'undo' }]);
  await writer.append(entryFor(game, [...events, ...scores(2)], 3));
  expect(await statisticsOf(database, 'Ed')).toMatchObject({ games: 1, wins: 1, bestScore: 2 });
});

test('a game that is annulled before its first play is not in the history', async () => {
  const database = await open();
  const game = headerFor([ann, ed], { tournament: 'spring' });
  const seen = { type: 'seen', box: 'A', boot: 1, roll: 0, dice: null } as const;
  await database.writer.append(entryFor(game, [seen]));
  await database.writer.applyRuling(game.id, totals(3, 4), LATER);
  expect(await historyIds(database)).toEqual([game.id]);
  await database.writer.applyRuling(game.id, ANNULLED, LATER);
  expect(await historyIds(database)).toEqual([]);
});

test('typed scores are a game, which a retry does not double and an annulment removes', async () => {
  const database = await open();
  const { reader, writer } = database;
  const ruled = typed(30, 43);
  const commit = commitOf({ entered: [ann, ed], rulings: [ruled] });
  await writer.commitTournament(commit);
  await writer.commitTournament(commit);
  expect(await reader.gameSummary(ruled.game)).toMatchObject({
    ruling: 'typed',
    tournament: 'spring',
    real: true,
    chosenRules: { id: 'standard' },
    finishedAt: FRIDAY_NIGHT,
  });
  expect(await statisticsOf(database, 'Ann')).toMatchObject({ games: 1, wins: 1, meanScore: 30 });

  const rulings = [{ game: ruled.game, ruling: ANNULLED }];
  await writer.commitTournament(commitOf({ from: 1, rulings }));
  expect([await historyIds(database), await reader.ruleGroups()]).toEqual([[], []]);
});

test('a command is stored whole or not at all, alone or in a shared commit', async () => {
  const dir = tempDir();
  const database = await open(dir);
  const { reader, writer } = database;
  const game = await play(database, { Cy: 34, Dot: 43 }, { tournament: 'spring' });
  const state = async () => [
    await writer.loadTournament('spring'),
    await writer.allPlayers(),
    await reader.history({}),
  ];
  const before = await state();
  const stranger = { ...typed(1, 2), setup: { rules: STANDARD, seats: [{ id: 1 }, { id: 2 }] } };
  const rulings = [{ game: game.id, ruling: totals(44, 43) }, typed(3, 4)];
  const good = commitOf({ entered: [ann, ed], rulings });
  const bad = { ...good, rulings: [...rulings, stranger] };

  await expect(writer.commitTournament(bad)).rejects.toThrow('NOT NULL');
  await expect(writer.commitTournament({ ...good, from: 1 })).rejects.toThrow('not 1');
  const shared = [writer.putDocument('a', 'b', 1), writer.commitTournament(bad)];
  expect(await Promise.allSettled(shared)).toMatchObject([
    { status: 'fulfilled' },
    { status: 'rejected' },
  ]);
  expect(await state()).toEqual(before);
  expectSound(dir);

  await writer.commitTournament(good);
  expect(await historyIds(database)).toHaveLength(2);
});

test('a deleted tournament leaves its games with their official results', async () => {
  const database = await open();
  const { reader, writer } = database;
  const { id } = await play(database, { Ann: 34, Ed: 43 }, { tournament: 'spring' });
  const rulings = [{ game: id, ruling: totals(30, 43) }, typed(9, 8)];
  await writer.commitTournament(commitOf({ entered: [ann, ed, person('Absent')], rulings }));
  await writer.deleteTournament('spring');

  expect((await reader.history({})).games).toMatchObject([
    { tournament: null, ruling: 'typed' },
    { tournament: null, ruling: 'corrected' },
  ]);
  expect(await writer.unfinishedGames()).toEqual([]);
  expect(await statisticsOf(database, 'Ann')).toMatchObject({ games: 2, meanScore: 19.5 });
  expect((await writer.allPlayers()).map(({ name }) => name).sort()).toEqual(['Ann', 'Ed']);
});

test('the sums agree with a recount, through rulings in the middle of play', async () => {
  const dir = tempDir();
  const { writer } = await open(dir);
  const random = seededRandom(2);
  const names = ['Ann', 'Bob', 'Cy', 'Dee'];
  for (let round = 0; round < 110; round++) {
    const rules = RULES[round % RULES.length];
    const game = headerFor(names.slice(0, rules.teams ? 4 : 2), { rules });
    const sides = () =>
      [0, 1].map((side) => ({
        players: rules.teams ? [side, side + 2] : [side],
        total: random(9),
      }));
    const writes = unrulyEntries(game, names, random).flatMap((entry) => {
      const appended = writer.append(entry);
      if (random(15) > 0) return appended;
      const rulings = [
        ANNULLED,
        { kind: 'cut-short' },
        { kind: 'scores', sides: sides(), winner: null },
      ];
      return [appended, writer.applyRuling(game.id, rulings[random(3)], LATER)];
    });
    await Promise.all(writes);
    if (random(8) === 0) await writer.deleteGame(game.id);
  }
  expectSound(dir);
});

const TWO_ROUNDS = { ...STANDARD, rounds: 2 };
test.each([
  [
    'an elimination',
    PRESETS.survivor,
    [40, 10, 5, 6, 10, 5, 20, 5, 40, 5],
    [46, 80, 19],
    2,
    [3, 2, 1],
  ],
  ['a shut that stands', TWO_ROUNDS, [9, 8, 7, 9, 0], [17, 8, 7], 1, [2, 1, 3]],
  ['a shut that is overruled', STANDARD, [5, 0], [5, 3, 4], 1, [3, 1, 2]],
  [
    'a game that is half played',
    TWO_ROUNDS,
    [9, 8, 7, 9],
    [18, 12, 10],
    2,
    [3, 2, 1],
    'typed-over',
  ],
])(
  'a ruling places the players rightly after %s',
  async (_, rules, turns, ruled, winner, places, mark = 'corrected') => {
    const { reader, writer } = await open();
    const game = headerFor(['Ann', 'Bob', 'Cy'], { rules });
    await writer.append(entryFor(game, scores(...turns)));
    await writer.applyRuling(game.id, { ...totals(...ruled), winner }, LATER);
    const { ruling, result } = await reader.gameSummary(game.id);
    expect([ruling, result.players.map(({ place }) => place)]).toEqual([mark, places]);
  },
);
