import { expect, test } from 'vitest';
import type { GameEvent } from '../../electron/core/game/events.ts';
import { Refusal } from '../../electron/core/game/refusal.ts';
import { replay } from '../../electron/core/game/timeline.ts';
import type { Database } from '../../electron/database/database.ts';
import { entryFor, FRIDAY_NIGHT, headerFor, joining, person } from '../support/journal-entries.ts';
import { commitOf, historyIds, idOf, open, play, scores, statisticsOf } from './stores.ts';

async function replayedNames(database: Database, id: string) {
  const { game, events, players } = (await database.writer.loadGame(id))!;
  const seated = replay(game.setup, events).game.players;
  return seated.map((seat) => players.find((player) => player.id === seat.id).name);
}

test('people are found by the start of a word, whatever the case and accents', async () => {
  const database = await open();
  await play(database, { Émile: 5, 'Anne-Marie Søby': 6, Łucja: 7, '100%_': 8, Anna: 9, Ann: 10 });
  await play(database, { ÉMILE: 5, Anna: 6 }, { startedAt: FRIDAY_NIGHT + 1 });
  await database.writer.append(
    entryFor(headerFor([{ name: 'Android', computer: 'careless' }]), scores(3)),
  );
  const suggested = async (prefix: string) =>
    (await database.reader.suggestPlayers(prefix)).map(({ name }) => name);

  expect(await suggested('emi')).toEqual(['Émile']);
  expect(await suggested('E\u0301MI')).toEqual(['Émile']);
  expect(await suggested(' luc')).toEqual(['Łucja']);
  expect(await suggested('marie sob')).toEqual(['Anne-Marie Søby']);
  expect(await suggested('an')).toEqual(['Anna', 'Ann', 'Anne-Marie Søby']);
  expect(await suggested('ann')).toEqual(['Ann', 'Anna', 'Anne-Marie Søby']);
  expect(await suggested('mile')).toEqual([]);
  expect(await suggested('%')).toEqual([]);
  expect(await database.reader.listPlayers({ offset: 3, limit: 2 })).toMatchObject({
    total: 6,
    players: [
      { name: 'Anne-Marie Søby', games: 1, lastSeenAt: FRIDAY_NIGHT },
      { name: 'Émile', games: 2, lastSeenAt: FRIDAY_NIGHT + 1 },
    ],
  });
});

test('a new name shows in the history, in the setup and where a latecomer joined', async () => {
  const database = await open();
  const game = headerFor(['Ann', 'Bob']);
  await database.writer.append(entryFor(game, [joining('Cy'), ...scores(9, 8, 7)]));
  await database.writer.renamePlayer(await idOf(database, 'Ann'), 'ANN');
  await database.writer.renamePlayer(await idOf(database, 'Cy'), '  Cyril  B ');

  expect(await replayedNames(database, game.id)).toEqual(['ANN', 'Bob', 'Cyril B']);
  expect((await database.reader.history({ search: 'cyr' })).games).toMatchObject([
    { players: [{ name: 'ANN' }, { name: 'Bob' }, { name: 'Cyril B' }] },
  ]);
  const bob = await idOf(database, 'Bob');
  await expect(database.writer.renamePlayer(bob, ' ')).rejects.toThrow(Refusal);
});

test('a result goes to the right people, despite a rename in play or an undone joining', async () => {
  const database = await open();
  const game = headerFor(['Ann', 'Bob']);
  const before: GameEvent[] = [joining('Typo'), { type: 'undo' }];
  await database.writer.append(entryFor(game, before));
  await database.writer.renamePlayer(await idOf(database, 'Ann'), 'Cy');
  await database.writer.append(entryFor(game, [...before, joining('Cy'), ...scores(9, 8, 7)], 2));
  const statistics = (name: string) => database.reader.playerStatistics(person(name).id, 1);

  expect(await replayedNames(database, game.id)).toEqual(['Cy (2)', 'Bob', 'Cy']);
  expect(await statistics('Ann')).toMatchObject({ wins: 0, meanScore: 9 });
  expect(await statistics('Cy')).toMatchObject({ wins: 1, meanScore: 7 });
  expect(await statistics('Typo')).toMatchObject({ games: 0, recent: [] });
  expect(await historyIds(database, { search: 'typo' })).toEqual([]);
});

test('a merge joins two records, and is refused for people who have met', async () => {
  const database = await open();
  await play(database, { Ann: 2, Bob: 9 });
  const late = headerFor(['Bob'], { startedAt: FRIDAY_NIGHT + 1 });
  await database.writer.append(entryFor(late, [joining('Annie'), ...scores(9, 4)]));
  const [ann, annie, bob] = await Promise.all(
    ['Ann', 'Annie', 'Bob'].map((n) => idOf(database, n)),
  );

  await expect(database.writer.mergePlayers(annie, bob)).rejects.toThrow('were in a game together');
  await expect(database.writer.mergePlayers(ann, ann)).rejects.toThrow(Refusal);
  await database.writer.mergePlayers(annie, ann);
  await expect(database.writer.mergePlayers(annie, ann)).rejects.toThrow(Refusal);

  expect(await replayedNames(database, late.id)).toEqual(['Bob', 'Ann']);
  expect(await statisticsOf(database, 'Ann')).toMatchObject({ meanScore: 3, longestStreak: 2 });
  expect((await statisticsOf(database, 'Bob')).headToHead).toEqual([
    { opponent: { id: ann, name: 'Ann' }, games: 2, wins: 0, losses: 2 },
  ]);
});

test('neither an unplayed game nor an undone joining stands in the way of a merge', async () => {
  const database = await open();
  const unplayed = headerFor(['Ann', 'Anne']);
  await database.writer.append(entryFor(unplayed, []));
  const games = [headerFor(['Ann', 'Bob']), headerFor(['Anne', 'Bob'])];
  for (const [index, late] of ['Anne', 'Ann'].entries()) {
    await database.writer.append(
      entryFor(games[index], [joining(late), { type: 'undo' }, ...scores(3, 9)]),
    );
  }
  await database.writer.mergePlayers(await idOf(database, 'Anne'), await idOf(database, 'Ann'));

  expect(await database.writer.loadGame(unplayed.id)).toBeNull();
  for (const { id } of games) expect(await replayedNames(database, id)).toEqual(['Ann', 'Bob']);
  expect(await statisticsOf(database, 'Ann')).toMatchObject({ games: 2, wins: 2 });
  expect((await database.reader.listPlayers({})).total).toBe(2);
});

test("deleting players removes their names, and leaves opponents' records and replays", async () => {
  const database = await open();
  const game = headerFor(['Ann', 'Bob']);
  await database.writer.append(entryFor(game, [joining('Cy'), ...scores(9, 3, 7)]));
  const record = await statisticsOf(database, 'Bob');
  await database.writer.deletePlayer(await idOf(database, 'Ann'));
  await database.writer.deletePlayer(await idOf(database, 'Cy'));

  expect(await statisticsOf(database, 'Bob')).toEqual({ ...record, headToHead: [] });
  expect(await replayedNames(database, game.id)).toEqual([
    'Former player 1',
    'Bob',
    'Former player 2',
  ]);
  const { players, group } = (await database.reader.gameSummary(game.id))!;
  expect(players.map(({ deleted }) => deleted)).toEqual([true, false, true]);
  expect(await database.reader.suggestPlayers('')).toMatchObject([record.player]);
  expect(await database.reader.leaderboard({ group, period: 'all-time', now: 0 })).toHaveLength(1);

  await database.writer.append(entryFor(headerFor([person('Ann', 2), 'Bob']), scores(1, 2)));
  expect(await statisticsOf(database, 'Ann')).toMatchObject({ games: 1, wins: 1 });
});

test('a game or a draw that still holds a merged id goes on with the kept player', async () => {
  const database = await open();
  const { reader, writer } = database;
  const [annie, ann, anna, bob] = ['Annie', 'Ann', 'Anna', 'Bob'].map((name) => person(name));
  const game = headerFor([annie, bob]);
  await writer.addPlayers([ann, anna]);
  await writer.append(entryFor(game, scores(4)));
  await writer.commitTournament(commitOf({ entered: [annie, bob] }));
  await expect(writer.mergePlayers(annie.id, bob.id)).rejects.toThrow('same tournament');
  await writer.mergePlayers(annie.id, anna.id);
  await writer.mergePlayers(anna.id, ann.id);

  await writer.append(entryFor(game, scores(4, 9), 1));
  await writer.append(entryFor(headerFor([bob]), [joining('Annie'), ...scores(9, 2)]));
  await writer.commitTournament(commitOf({ from: 1, entered: [annie, bob] }));

  expect(await statisticsOf(database, 'Ann')).toMatchObject({ games: 2, wins: 2, meanScore: 3 });
  expect((await reader.listPlayers({})).players).toMatchObject([ann, bob]);
  expect((await writer.tournamentPeople('spring')).get(annie.id)).toEqual(ann);
  expect(await reader.tournamentsOf(ann.id)).toEqual(['spring']);
});

test('namesakes can meet, and each keeps their own record', async () => {
  const { reader, writer } = await open();
  const [first, second, bob] = [person('Eve'), person('Eve', 2), person('Bob')];
  await writer.append(entryFor(headerFor([first, second, bob]), scores(9, 4, 5)));
  await writer.renamePlayer(bob.id, 'eve');

  const board = await reader.leaderboard({ group: 1, period: 'all-time', now: 0 });
  expect(board).toMatchObject([
    { player: { id: second.id, name: 'Eve (2)', plainName: 'Eve' }, wins: 1 },
    { player: { id: bob.id, name: 'eve (3)' }, wins: 0 },
    { player: first, wins: 0 },
  ]);
  expect(await reader.suggestPlayers('Eve')).toHaveLength(3);
});

test('people are listed for a seat, an entry or drills, and not once it is taken back', async () => {
  const { reader, writer } = await open();
  const [dora, entrant, slip, idle] = ['Dora', 'Entrant', 'Slip', 'Idle'].map((n) => person(n));
  const listed = async () => (await reader.listPlayers({})).players.map(({ name }) => name);
  const game = headerFor(['Ann']);
  await writer.addPlayers([dora, idle]);
  await writer.putDocument('drills', `player ${dora.id}`, {});
  await writer.append(entryFor(game, [joining('Late')]));
  await writer.commitTournament(commitOf({ entered: [entrant, slip] }));
  expect(await listed()).toEqual(['Ann', 'Dora', 'Entrant', 'Late', 'Slip']);

  await writer.append(entryFor(game, [joining('Late'), { type: 'undo' }], 1));
  await writer.commitTournament(commitOf({ from: 1, entered: [entrant] }));
  expect(await listed()).toEqual(['Ann', 'Dora', 'Entrant']);
  expect(await reader.suggestPlayers('la')).toEqual([]);
  expect(await reader.describePlayers([idle.id, dora.id])).toMatchObject([
    { ...dora, hasDrills: true, tournaments: [] },
  ]);
  expect(await reader.describePlayers([entrant.id])).toMatchObject([
    { hasDrills: false, tournaments: ['spring'] },
  ]);
  expect((await writer.allPlayers()).map(({ id }) => id)).not.toContain(slip.id);

  await writer.renamePlayer(entrant.id, 'Idle');
  expect(await writer.allPlayers()).toContainEqual({
    id: idle.id,
    name: '',
    kind: 'merged',
    mergedInto: entrant.id,
  });
});
