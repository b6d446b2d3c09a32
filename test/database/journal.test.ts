import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { seededRandom } from '../../electron/core/game/dice.ts';
import { Refusal } from '../../electron/core/game/refusal.ts';
import { PRESETS, STANDARD } from '../../electron/core/game/rules.ts';
import { StoreError } from '../../electron/database/store-error.ts';
import {
  aboutGame,
  entryFor,
  FRIDAY_NIGHT,
  gameOnABox,
  headerFor,
  joining,
} from '../support/journal-entries.ts';
import { commitOf, historyIds, open, play, scores, statisticsOf, tempDir } from './stores.ts';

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
  const database = await open(dir);
  const game = headerFor(['Zoë', { name: 'Robo', computer: 'perfect' }], {
    rules: PRESETS.traditional,
    practice: true,
    tournament: 'spring',
  });
  const events = [...gameOnABox(game.setup, seededRandom(3)), { type: 'settled' } as const];
  const times = events.map((_, index) => FRIDAY_NIGHT + (index % 5) * 1000);
  const stored = { ...aboutGame(game), boxMovedOn: false, studied: false };

  await database.writer.append(entryFor(game, []));
  for (let count = 1; count <= events.length; count++) {
    const sofar = events.slice(0, count);
    await database.writer.append(entryFor(game, sofar, count - 1, times[count - 1]));
    expect(await database.writer.loadGame(game.id)).toEqual({
      ...stored,
      events: sofar,
      times: times.slice(0, count),
    });
  }
  await database.close();
  await expect(database.writer.loadGame(game.id)).rejects.toThrow(StoreError);

  const reopened = await open(dir);
  expect(await reopened.writer.loadGame(game.id)).toEqual({ ...stored, events, times });
  expect(await reopened.writer.loadGame('no such game')).toBeNull();
});

test('a retry counts nothing twice, and a gap or a rewrite is an error', async () => {
  const database = await open();
  const game = headerFor(['Ann', 'Bob']);
  await database.writer.append(entryFor(game, scores(10)));
  await database.writer.append(entryFor(game, scores(10, 20)));
  await database.writer.append(entryFor(game, scores(10, 20), 1));
  await database.writer.append(entryFor(game, scores(10)));

  const entry = entryFor(game, scores(10, 20));
  await expect(database.writer.append({ ...entry, from: 3 })).rejects.toThrow('at number 2, not 3');
  await expect(database.writer.append(entryFor(game, scores(10, 5), 1))).rejects.toThrow(
    'something else',
  );
  expect((await database.writer.loadGame(game.id))!.events).toEqual(scores(10, 20));
  expect(await statisticsOf(database, 'Ann')).toMatchObject({ games: 1, wins: 1, turns: 1 });
});

test('an undo past the end reopens the game, and its new result replaces the old', async () => {
  const database = await open();
  const game = await play(database, { Ann: 10, Bob: 20 });
  const undone = [...scores(10, 20), { type: 'undo' } as const];

  await database.writer.append(entryFor(game, undone, 2));
  expect(await database.reader.ruleGroups()).toEqual([]);
  expect(await database.writer.unfinishedGames()).toMatchObject([{ id: game.id }]);

  await database.writer.append(entryFor(game, [...undone, ...scores(4)], 3));
  expect(await database.writer.unfinishedGames()).toEqual([]);
  expect(await statisticsOf(database, 'Ann')).toMatchObject({
    games: 1,
    wins: 0,
    currentStreak: 0,
  });
  expect(await statisticsOf(database, 'Bob')).toMatchObject({
    wins: 1,
    meanScore: 4,
    bestScore: 4,
  });
});

test('a stored result stands until the plays change', async () => {
  const database = await open();
  const game = await play(database, { Ann: 10, Bob: 20 });
  const { result } = entryFor(game, scores(20, 10));
  await database.writer.append({
    ...aboutGame(game),
    from: 2,
    at: 0,
    events: [{ type: 'hinted' }],
    result,
  });

  expect(await database.reader.gameSummary(game.id)).toMatchObject({
    hinted: true,
    finishedAt: FRIDAY_NIGHT,
    result: { winners: [0] },
  });
});

test('only games with a play are in the history, and offered unless a tournament owns them', async () => {
  const database = await open();
  const [empty, noted, givenUp, older, newer] = [0, 1, 2, 3, 4].map((minute) =>
    headerFor(['Ann', 'Bob'], { startedAt: FRIDAY_NIGHT + minute * 60_000 }),
  );
  const match = headerFor(['Ann', 'Bob'], { tournament: 'spring' });
  const later = FRIDAY_NIGHT + 3_600_000;
  await database.writer.append(entryFor(empty, []));
  await database.writer.append(
    entryFor(noted, [{ type: 'seen', box: 'A', boot: 1, roll: 0, dice: null }]),
  );
  await database.writer.append(entryFor(givenUp, [{ type: 'abandon' }]));
  await database.writer.append(entryFor(older, [roll], 0, later));
  await database.writer.append(entryFor(newer, [roll]));
  await database.writer.append(entryFor(match, [roll]));

  expect(await database.writer.unfinishedGames()).toMatchObject([
    { id: older.id, players: [{ name: 'Ann' }, { name: 'Bob' }], lastEventAt: later },
    { id: newer.id, players: [{ name: 'Ann' }, { name: 'Bob' }], lastEventAt: newer.startedAt },
  ]);
  expect(await historyIds(database)).toEqual([newer.id, older.id, match.id]);
  expect(await historyIds(database, { search: 'ann' })).toEqual([newer.id, older.id, match.id]);

  for (let game = 0; game < 25; game++)
    await database.writer.append(entryFor(headerFor(['Cy']), [roll]));
  expect(await database.writer.unfinishedGames()).toHaveLength(20);
});

test('appends that wait together share a commit, and a bad one fails alone', async () => {
  vi.stubEnv('SHUTBOX_COMMIT_DELAY_MS', '200');
  onTestFinished(() => void vi.unstubAllEnvs());
  const dir = tempDir();
  const database = await open(dir);
  const games = Array.from({ length: 32 }, (_, table) => headerFor([`Player ${table}`]));
  const entries = games.map((game) => entryFor(game, [roll]));
  // This one fails only after it has written its event.
  entries[7].result = entryFor(headerFor(['Ann', 'Bob']), scores(1, 2)).result;

  const start = performance.now();
  const outcomes = await Promise.allSettled(entries.map((entry) => database.writer.append(entry)));
  expect(performance.now() - start).toBeGreaterThan(190);
  expect(commitsIn(dir)).toBeLessThan(5);
  for (const [table, game] of games.entries()) {
    expect(outcomes[table].status).toBe(table === 7 ? 'rejected' : 'fulfilled');
    expect((await database.writer.loadGame(game.id))?.events).toEqual(
      table === 7 ? undefined : [roll],
    );
  }
});

test('documents and logs are kept by kind and key, and closing waits for them', async () => {
  const dir = tempDir();
  const database = await open(dir);
  await database.writer.putDocument('rules', 'b', { rounds: 2 });
  await database.writer.putDocument('rules', 'b', { rounds: 3 });
  await database.writer.putDocument('rules', 'gone', 1);
  await database.writer.putDocument('box', 'b', 'Snug');
  await database.writer.deleteDocument('rules', 'gone');
  await expect(database.writer.putDocument('box', 'b', 'x'.repeat(6e6))).rejects.toThrow(Refusal);

  const log = (id: string, from: number, entry: string) =>
    database.writer.commitTournament(commitOf({ id, from, entry }));
  for (const from of [0, 1, 1, 2]) await log('spring', from, `[${from}]`);
  await expect(log('spring', 4, '[]')).rejects.toThrow('not 4');
  await expect(log('spring', 2, '[]')).rejects.toThrow('something else');
  await log('autumn', 0, '[]');
  await database.writer.deleteTournament('autumn');
  await Promise.all([database.writer.putDocument('rules', 'a', ['é', null]), database.close()]);

  const reopened = await open(dir);
  expect(await reopened.writer.listDocuments('rules')).toEqual([
    { key: 'a', value: ['é', null] },
    { key: 'b', value: { rounds: 3 } },
  ]);
  expect(await reopened.writer.getDocument('box', 'b')).toBe('Snug');
  expect(await reopened.writer.getDocument('rules', 'gone')).toBeNull();
  expect((await reopened.writer.loadTournament('spring')).log).toEqual(['[0]', '[1]', '[2]']);
  expect((await reopened.writer.loadTournament('autumn')).log).toEqual([]);
});

test('a corrected game stays in the evening when it first ended, unless it was abandoned then', async () => {
  const database = await open();
  const later = FRIDAY_NIGHT + 60 * 86_400_000;
  const won = await play(database, { Ann: 10, Bob: 20 });
  const undone = [...scores(10, 20), { type: 'undo' } as const];
  await database.writer.append(entryFor(won, undone, 2, later));
  expect(await database.reader.gameSummary(won.id)).toMatchObject({ finishedAt: null });
  await database.writer.append(entryFor(won, [...undone, ...scores(4)], 3, later));

  const givenUp = headerFor(['Cy', 'Dee']);
  const events = [...scores(10), { type: 'abandon' }, { type: 'undo' }, ...scores(20)];
  await database.writer.append(entryFor(givenUp, events.slice(0, 2)));
  await database.writer.append(entryFor(givenUp, events, 2, later));

  const [{ id: group }] = await database.reader.ruleGroups();
  for (const period of ['tonight', 'month'] as const) {
    const board = async (now) =>
      (await database.reader.leaderboard({ group, period, now })).map(({ player }) => player.name);
    expect(await board(FRIDAY_NIGHT)).toEqual(['Bob', 'Ann']);
    expect(await board(later)).toEqual(['Cy', 'Dee']);
  }
});

test('an undo or a redo replays the game only if it changes who is seated', async () => {
  const { reader, writer } = await open();
  const game = headerFor(['Ann', 'Bob'], { rules: { ...STANDARD, rounds: 3 } });
  const [undo, redo] = [{ type: 'undo' }, { type: 'redo' }] as const;
  const events = [];
  async function seatedAfter(...added) {
    events.push(...added);
    await writer.append(entryFor(game, events, events.length - added.length));
    return (await reader.gameSummary(game.id)).players.map(({ name }) => name).join(' ');
  }
  expect(await seatedAfter(joining('Cy'), ...scores(5))).toBe('Ann Bob Cy');
  expect(await seatedAfter(undo)).toBe('Ann Bob Cy');
  expect(await seatedAfter(undo)).toBe('Ann Bob');
  expect(await seatedAfter(redo)).toBe('Ann Bob Cy');
  expect(await seatedAfter(undo, joining('Dee'), ...scores(5))).toBe('Ann Bob Dee');

  // A replay would refuse this score, which no tiles make.
  const entry = { ...entryFor(game, events, events.length), events: [...scores(999), undo] };
  await expect(writer.append(entry)).resolves.toBeUndefined();
});
