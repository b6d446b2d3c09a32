import { expect, test } from 'vitest';
import type { GameEvent } from '../../electron/core/game/events.ts';
import { Refusal } from '../../electron/core/game/refusal.ts';
import { replay } from '../../electron/core/game/timeline.ts';
import type { Store } from '../../electron/database/store.ts';
import { entryFor, FRIDAY_NIGHT, headerFor } from '../support/journal-entries.ts';
import { historyIds, idOf, open, play, scores, statisticsOf } from './stores.ts';

const join = (name: string): GameEvent => ({ type: 'join', name });

async function replayedNames(store: Store, id: string) {
  const { game, events } = (await store.loadGame(id))!;
  return replay(game.setup, events).game.players.map(({ name }) => name);
}

test('people are found by the start of a word, whatever the case and accents', async () => {
  const store = await open();
  await play(store, { Émile: 5, 'Anne-Marie Søby': 6, Łucja: 7, '100%_': 8, Anna: 9, Ann: 10 });
  await play(store, { ÉMILE: 5, Anna: 6 }, { startedAt: FRIDAY_NIGHT + 1 });
  await store.append(entryFor(headerFor([{ name: 'Android', computer: 'careless' }]), scores(3)));
  const suggested = async (prefix: string) =>
    (await store.suggestPlayers(prefix)).map(({ name }) => name);

  expect(await suggested('emi')).toEqual(['Émile']);
  expect(await suggested('E\u0301MI')).toEqual(['Émile']);
  expect(await suggested(' luc')).toEqual(['Łucja']);
  expect(await suggested('marie sob')).toEqual(['Anne-Marie Søby']);
  expect(await suggested('an')).toEqual(['Anna', 'Ann', 'Anne-Marie Søby']);
  expect(await suggested('ann')).toEqual(['Ann', 'Anna', 'Anne-Marie Søby']);
  expect(await suggested('mile')).toEqual([]);
  expect(await suggested('%')).toEqual([]);
  expect(await store.listPlayers({ offset: 3, limit: 2 })).toMatchObject({
    total: 6,
    players: [
      { name: 'Anne-Marie Søby', games: 1, lastSeenAt: FRIDAY_NIGHT },
      { name: 'Émile', games: 2, lastSeenAt: FRIDAY_NIGHT + 1 },
    ],
  });
});

test('a new name shows in the history, in the setup and where a latecomer joined', async () => {
  const store = await open();
  const game = headerFor(['Ann', 'Bob']);
  await store.append(entryFor(game, [join('Cy'), ...scores(9, 8, 7)]));
  await store.renamePlayer(await idOf(store, 'Ann'), 'ANN');
  await store.renamePlayer(await idOf(store, 'Cy'), '  Cyril  B ');

  expect(await replayedNames(store, game.id)).toEqual(['ANN', 'Bob', 'Cyril B']);
  expect((await store.history({ search: 'cyr' })).games).toMatchObject([
    { players: [{ name: 'ANN' }, { name: 'Bob' }, { name: 'Cyril B' }] },
  ]);
  const bob = await idOf(store, 'Bob');
  await expect(store.renamePlayer(bob, 'ann')).rejects.toThrow('already a player called ann');
  await expect(store.renamePlayer(bob, ' ')).rejects.toThrow(Refusal);
});

test('a result goes to the right people, despite a rename in play or an undone joining', async () => {
  const store = await open();
  const game = headerFor(['Ann', 'Bob']);
  const before: GameEvent[] = [join('Typo'), { type: 'undo' }];
  await store.append(entryFor(game, before));
  await store.renamePlayer(await idOf(store, 'Ann'), 'Cy');
  await store.append(entryFor(game, [...before, join('Cy'), ...scores(9, 8, 7)], 2));

  expect(await replayedNames(store, game.id)).toEqual(['Cy', 'Bob', 'Cy 2']);
  expect(await statisticsOf(store, 'Cy')).toMatchObject({ wins: 0, meanScore: 9 });
  expect(await statisticsOf(store, 'Cy 2')).toMatchObject({ wins: 1, meanScore: 7 });
  expect(await statisticsOf(store, 'Typo')).toMatchObject({ games: 0, recent: [] });
  expect(await historyIds(store, { search: 'typo' })).toEqual([]);
});

test('a merge joins two records, and is refused for people who have met', async () => {
  const store = await open();
  await play(store, { Ann: 2, Bob: 9 });
  const late = headerFor(['Bob'], { startedAt: FRIDAY_NIGHT + 1 });
  await store.append(entryFor(late, [join('Annie'), ...scores(9, 4)]));
  const [ann, annie, bob] = await Promise.all(['Ann', 'Annie', 'Bob'].map((n) => idOf(store, n)));

  await expect(store.mergePlayers(annie, bob)).rejects.toThrow('were in a game together');
  await expect(store.mergePlayers(ann, ann)).rejects.toThrow(Refusal);
  await store.mergePlayers(annie, ann);
  await expect(store.mergePlayers(annie, ann)).rejects.toThrow(Refusal);

  expect(await replayedNames(store, late.id)).toEqual(['Bob', 'Ann']);
  expect(await statisticsOf(store, 'Ann')).toMatchObject({ meanScore: 3, longestStreak: 2 });
  expect((await statisticsOf(store, 'Bob')).headToHead).toEqual([
    { opponent: { id: ann, name: 'Ann' }, games: 2, wins: 0, losses: 2 },
  ]);
});

test('neither an unplayed game nor an undone joining stands in the way of a merge', async () => {
  const store = await open();
  const unplayed = headerFor(['Ann', 'Anne']);
  await store.append(entryFor(unplayed, []));
  const games = [headerFor(['Ann', 'Bob']), headerFor(['Anne', 'Bob'])];
  for (const [index, late] of ['Anne', 'Ann'].entries()) {
    await store.append(entryFor(games[index], [join(late), { type: 'undo' }, ...scores(3, 9)]));
  }
  await store.mergePlayers(await idOf(store, 'Anne'), await idOf(store, 'Ann'));

  expect(await store.loadGame(unplayed.id)).toBeNull();
  for (const { id } of games) expect(await replayedNames(store, id)).toEqual(['Ann', 'Bob']);
  expect(await statisticsOf(store, 'Ann')).toMatchObject({ games: 2, wins: 2 });
  expect((await store.listPlayers({})).total).toBe(2);
});

test("deleting players removes their names, and leaves opponents' records and replays", async () => {
  const store = await open();
  const game = headerFor(['Ann', 'Bob']);
  await store.append(entryFor(game, [join('Cy'), ...scores(9, 3, 7)]));
  const record = await statisticsOf(store, 'Bob');
  await store.deletePlayer(await idOf(store, 'Ann'));
  await store.deletePlayer(await idOf(store, 'Cy'));

  expect(await statisticsOf(store, 'Bob')).toEqual({ ...record, headToHead: [] });
  expect(await replayedNames(store, game.id)).toEqual([
    'Former player 1',
    'Bob',
    'Former player 3',
  ]);
  const { players, group } = (await store.gameSummary(game.id))!;
  expect(players.map(({ id }) => id)).toEqual([null, record.player.id, null]);
  expect(await store.suggestPlayers('')).toEqual([record.player]);
  expect(await store.leaderboard({ group, period: 'all-time', now: 0 })).toHaveLength(1);

  await play(store, { Ann: 1, Bob: 2 });
  expect(await statisticsOf(store, 'Ann')).toMatchObject({ games: 1, wins: 1 });
});
