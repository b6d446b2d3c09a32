import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { seededRandom } from '../../electron/core/game/dice.ts';
import { Refusal } from '../../electron/core/game/refusal.ts';
import { PRESETS } from '../../electron/core/game/rules.ts';
import { StoreError } from '../../electron/database/store-error.ts';
import { entryFor, FRIDAY_NIGHT, gameOnABox, headerFor } from '../support/journal-entries.ts';
import { historyIds, open, play, scores, statisticsOf, tempDir } from './stores.ts';

const roll = { type: 'roll', dice: [3, 5] } as const;

/** A frame of the write-ahead log that ends a commit states the size of the database. */
function commitsIn(dir: string) {
  const log = readFileSync(join(dir, 'shutbox.db-wal'));
  let commits = 0;
  for (let at = 32; at < log.length; at += 24 + log.readUInt32BE(8)) {
    if (log.readUInt32BE(at + 4) > 0) commits++;
  }
  return commits;
}

test('a game comes back as it was stored, at every event and after reopening', async () => {
  const dir = tempDir();
  const store = await open(dir);
  const game = headerFor(['Zoë', { name: 'Robo', computer: 'perfect' }], {
    rules: PRESETS.traditional,
    practice: true,
    tournament: 'spring',
  });
  const events = [...gameOnABox(game.setup, seededRandom(3)), { type: 'settled' } as const];
  const times = events.map((_, index) => FRIDAY_NIGHT + (index % 5) * 1000);

  await store.append(entryFor(game, []));
  for (let count = 1; count <= events.length; count++) {
    const sofar = events.slice(0, count);
    await store.append(entryFor(game, sofar, count - 1, times[count - 1]));
    expect(await store.loadGame(game.id)).toEqual({
      game,
      events: sofar,
      times: times.slice(0, count),
    });
  }
  await store.close();
  await expect(store.loadGame(game.id)).rejects.toThrow(StoreError);

  const reopened = await open(dir);
  expect(await reopened.loadGame(game.id)).toEqual({ game, events, times });
  expect(await reopened.loadGame('no such game')).toBeNull();
});

test('a retry counts nothing twice, and a gap or a rewrite is an error', async () => {
  const store = await open();
  const game = headerFor(['Ann', 'Bob']);
  await store.append(entryFor(game, scores(10)));
  await store.append(entryFor(game, scores(10, 20)));
  await store.append(entryFor(game, scores(10, 20), 1));
  await store.append(entryFor(game, scores(10)));

  const entry = entryFor(game, scores(10, 20));
  await expect(store.append({ ...entry, from: 3 })).rejects.toThrow('at number 2, not 3');
  await expect(store.append(entryFor(game, scores(10, 5), 1))).rejects.toThrow('something else');
  expect((await store.loadGame(game.id))!.events).toEqual(scores(10, 20));
  expect(await statisticsOf(store, 'Ann')).toMatchObject({ games: 1, wins: 1, turns: 1 });
});

test('an undo past the end reopens the game, and its new result replaces the old', async () => {
  const store = await open();
  const game = await play(store, { Ann: 10, Bob: 20 });
  const undone = [...scores(10, 20), { type: 'undo' } as const];

  await store.append(entryFor(game, undone, 2));
  expect(await store.ruleGroups()).toEqual([]);
  expect(await store.unfinishedGames()).toMatchObject([game]);

  await store.append(entryFor(game, [...undone, ...scores(4)], 3));
  expect(await store.unfinishedGames()).toEqual([]);
  expect(await statisticsOf(store, 'Ann')).toMatchObject({ games: 1, wins: 0, currentStreak: 0 });
  expect(await statisticsOf(store, 'Bob')).toMatchObject({ wins: 1, meanScore: 4, bestScore: 4 });
});

test('a stored result stands until the plays change', async () => {
  const store = await open();
  const game = await play(store, { Ann: 10, Bob: 20 });
  const { result } = entryFor(game, scores(20, 10));
  await store.append({ game, from: 2, at: 0, events: [{ type: 'hinted' }], result });

  expect(await store.gameSummary(game.id)).toMatchObject({
    hinted: true,
    finishedAt: FRIDAY_NIGHT,
    result: { winners: [0] },
  });
});

test('only games with a play are in the history, and offered unless a tournament owns them', async () => {
  const store = await open();
  const [empty, noted, givenUp, older, newer] = [0, 1, 2, 3, 4].map((minute) =>
    headerFor(['Ann', 'Bob'], { startedAt: FRIDAY_NIGHT + minute * 60_000 }),
  );
  const match = headerFor(['Ann', 'Bob'], { tournament: 'spring' });
  const later = FRIDAY_NIGHT + 3_600_000;
  await store.append(entryFor(empty, []));
  await store.append(entryFor(noted, [{ type: 'seen', box: 'A', boot: 1, roll: 0, dice: null }]));
  await store.append(entryFor(givenUp, [{ type: 'abandon' }]));
  await store.append(entryFor(older, [roll], 0, later));
  await store.append(entryFor(newer, [roll]));
  await store.append(entryFor(match, [roll]));

  expect(await store.unfinishedGames()).toEqual([
    { ...older, lastEventAt: later },
    { ...newer, lastEventAt: newer.startedAt },
  ]);
  expect(await historyIds(store)).toEqual([newer.id, older.id, match.id]);
  expect(await historyIds(store, { search: 'ann' })).toEqual([newer.id, older.id, match.id]);

  for (let game = 0; game < 25; game++) await store.append(entryFor(headerFor(['Cy']), [roll]));
  expect(await store.unfinishedGames()).toHaveLength(20);
});

test('appends that wait together share a commit, and a bad one fails alone', async () => {
  vi.stubEnv('SHUTBOX_COMMIT_DELAY_MS', '200');
  onTestFinished(() => void vi.unstubAllEnvs());
  const dir = tempDir();
  const store = await open(dir);
  const games = Array.from({ length: 32 }, (_, table) => headerFor([`Player ${table}`]));
  const entries = games.map((game) => entryFor(game, [roll]));
  // This one fails only after it has written its event.
  entries[7].result = entryFor(headerFor(['Ann', 'Bob']), scores(1, 2)).result;

  const start = performance.now();
  const outcomes = await Promise.allSettled(entries.map((entry) => store.append(entry)));
  expect(performance.now() - start).toBeGreaterThan(190);
  expect(commitsIn(dir)).toBeLessThan(5);
  for (const [table, game] of games.entries()) {
    expect(outcomes[table].status).toBe(table === 7 ? 'rejected' : 'fulfilled');
    expect((await store.loadGame(game.id))?.events).toEqual(table === 7 ? undefined : [roll]);
  }
});

test('documents and logs are kept by kind and key, and closing waits for them', async () => {
  const dir = tempDir();
  const store = await open(dir);
  await store.putDocument('rules', 'b', { rounds: 2 });
  await store.putDocument('rules', 'b', { rounds: 3 });
  await store.putDocument('rules', 'gone', 1);
  await store.putDocument('box', 'b', 'Snug');
  await store.deleteDocument('rules', 'gone');
  await expect(store.putDocument('box', 'b', 'x'.repeat(6e6))).rejects.toThrow(Refusal);

  await store.appendLog('tournament', 'spring', 0, [{ n: 0 }, { n: 1 }]);
  await store.appendLog('tournament', 'spring', 1, [{ n: 1 }, { n: 2 }]);
  await expect(store.appendLog('tournament', 'spring', 4, [{}])).rejects.toThrow('not 4');
  await expect(store.appendLog('tournament', 'spring', 2, [{}])).rejects.toThrow('something else');
  await store.appendLog('tournament', 'autumn', 0, ['x']);
  await store.deleteLog('tournament', 'autumn');
  await Promise.all([store.putDocument('rules', 'a', ['é', null]), store.close()]);

  const reopened = await open(dir);
  expect(await reopened.listDocuments('rules')).toEqual([
    { key: 'a', value: ['é', null] },
    { key: 'b', value: { rounds: 3 } },
  ]);
  expect(await reopened.getDocument('box', 'b')).toBe('Snug');
  expect(await reopened.getDocument('rules', 'gone')).toBeNull();
  expect(await reopened.readLog('tournament', 'spring')).toEqual([{ n: 0 }, { n: 1 }, { n: 2 }]);
  expect(await reopened.readLog('tournament', 'autumn')).toEqual([]);
});

test('a corrected game stays in the evening when it first ended, unless it was abandoned then', async () => {
  const store = await open();
  const later = FRIDAY_NIGHT + 60 * 86_400_000;
  const won = await play(store, { Ann: 10, Bob: 20 });
  const undone = [...scores(10, 20), { type: 'undo' } as const];
  await store.append(entryFor(won, undone, 2, later));
  expect(await store.gameSummary(won.id)).toMatchObject({ finishedAt: null });
  await store.append(entryFor(won, [...undone, ...scores(4)], 3, later));

  const givenUp = headerFor(['Cy', 'Dee']);
  const events = [...scores(10), { type: 'abandon' }, { type: 'undo' }, ...scores(20)];
  await store.append(entryFor(givenUp, events.slice(0, 2)));
  await store.append(entryFor(givenUp, events, 2, later));

  const [{ id: group }] = await store.ruleGroups();
  for (const period of ['tonight', 'month'] as const) {
    const board = async (now) =>
      (await store.leaderboard({ group, period, now })).map(({ player }) => player.name);
    expect(await board(FRIDAY_NIGHT)).toEqual(['Bob', 'Ann']);
    expect(await board(later)).toEqual(['Cy', 'Dee']);
  }
});
