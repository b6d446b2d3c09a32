// What Records makes of the results that an organiser types, corrects and takes back.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { STANDARD } from '../../../electron/core/game/rules.ts';
import { Connection } from '../../../electron/database/connection.ts';
import { dataFolder } from '../../../electron/database/data-folder.ts';
import {
  exported,
  FOUR,
  history,
  KNOCKOUT,
  leaderboard,
  openTournaments,
  saved,
  scoresOf,
} from './open-tournaments.ts';

async function start(format, names, settings = {}) {
  const opened = await openTournaments();
  const [table] = await opened.organiser.create(format, names, 1, settings);
  await opened.organiser.act({ type: 'start' });
  return { ...opened, table };
}

const typed = (byEntrant) => ({ type: 'score', match: 0, game: 0, scores: scoresOf(byEntrant) });
const correction = (byEntrant) => ({ ...typed(byEntrant), type: 'correct' });

test('a box scores 34 to 43, and the 34 is corrected to 30', async () => {
  const { app, call, organiser, draw, says, plugIn, playerId } = await openTournaments();
  const box = await plugIn('AAAA0001');
  const [table] = await organiser.create(KNOCKOUT, ['Ann', 'Ed'], 1);
  await organiser.wire(table, box.path);
  await organiser.act({ type: 'start' });
  await says(table, 'Ann to roll');
  box.roll([6, 5]);
  box.flipAll(9, 2);
  box.roll([1, 1]);
  await expect.poll(() => app.view(`table:${table}`).game.sheet.rows[0].total).toBe(34);
  box.raiseAll();
  await says(table, 'Ed to roll');
  box.roll([1, 1]);
  box.flip(2);
  box.roll([1, 1]);
  await says(table, 'Ann wins');
  await organiser.ask('tournament.takeResult', { table });
  const player = playerId('Ann');
  const [played] = (await exported(app)).games;

  async function expectEverywhere(total, mark) {
    expect(await history(app)).toEqual([`Ann ${total}, Ed 43${mark}`]);
    expect(await leaderboard(app)).toEqual({ Ann: [1, 1, total], Ed: [0, 1, 43] });
    expect((await call('records.player', { player })).statistics).toMatchObject({
      bestScore: total,
      recent: [{ id: played.id, total, won: true }],
      histogram: [{ score: total, turns: 1 }],
      headToHead: [{ opponent: { name: 'Ed' }, games: 1, wins: 1 }],
    });
    const { games } = await exported(app);
    expect(games).toMatchObject([
      { ruling: mark ? 'corrected' : null, result: { players: [{ total }, { total: 43 }] } },
    ]);
    const { events, times, finishedAt } = played;
    expect(games[0]).toMatchObject({ events, times, finishedAt });
    const csv = readFileSync(await saved(app, 'csv'), 'utf8');
    expect(csv).toMatch(`score,1,Ann,,,in,${total},yes,1,0`);
    expect(csv).toMatch('score,2,Ed,,,in,43,no,1,0');
  }

  await expectEverywhere(34, '');
  await organiser.act(correction({ 1: 30, 2: 43 }));
  expect(draw()['match:0'].sides.map(({ score }) => score)).toEqual([30, 43]);
  await expectEverywhere(30, ' (Corrected)');
  await organiser.act(correction({ 1: 34, 2: 43 }));
  await expectEverywhere(34, '');

  await organiser.act(correction({ 1: 30, 2: 43 }));
  await organiser.ask('tournament.delete');
  await expectEverywhere(30, ' (Corrected)');
  expect(await call('records.game', { game: played.id })).toMatchObject({
    finished: true,
    tournament: null,
  });
  expect(await call('games.unfinished')).toEqual([]);
  await expect(call('table.resume', { table: 'home', game: played.id })).rejects.toThrow('by hand');
});

test('a correction that changes the winner annuls the final that followed from it', async () => {
  const { app, organiser, table, play } = await start(KNOCKOUT, FOUR);
  for (let match = 0; match < 3; match++) await play(table, 34, 38);
  expect(await history(app)).toEqual(['Ann 34, Cy 38', 'Cy 34, Bob 38', 'Ann 34, Dot 38']);

  const command = correction({ 1: 40, 4: 38 });
  const { annulled, undo } = await organiser.ask('tournament.preview', { command });
  expect(annulled).toBe(1);
  await organiser.act({ ...command, undo });

  expect(await history(app)).toEqual([
    'Ann 34, Cy 38 (Annulled)',
    'Cy 34, Bob 38',
    'Dot 38, Ann 40 (Corrected)',
  ]);
  expect(await leaderboard(app)).toEqual({
    Ann: [0, 1, 40],
    Bob: [0, 1, 38],
    Cy: [1, 1, 34],
    Dot: [1, 1, 38],
  });
});

test('typed scores count, follow a correction, and leave nothing once they are wiped', async () => {
  const { app, call, organiser, draw } = await start(KNOCKOUT, ['Ann', 'Bob']);
  await organiser.act(typed({ 1: 12, 2: 7 }));
  expect(await history(app)).toEqual(['Bob 7, Ann 12 (Typed)']);
  expect(await leaderboard(app)).toEqual({ Ann: [0, 1, 12], Bob: [1, 1, 7] });
  const [{ game }] = draw()['match:0'].games;
  expect(await call('records.game', { game })).toMatchObject({ hasPlay: false, finished: true });

  await organiser.act(correction({ 1: 2, 2: 7 }));
  expect(await history(app)).toEqual(['Ann 2, Bob 7 (Typed)']);
  expect(await leaderboard(app)).toEqual({ Ann: [1, 1, 2], Bob: [0, 1, 7] });

  await organiser.act({ type: 'replay', match: 0, undo: [0] });
  expect([await history(app), await leaderboard(app)]).toEqual([[], {}]);
});

test("a pair's typed score is the team's, and gives neither partner an average", async () => {
  const pairs = ['Ann & Bob', 'Cy & Dot'];
  const { app, organiser } = await start(KNOCKOUT, pairs, { pairs: true });
  await organiser.act(typed({ 1: 60, 2: 21 }));
  expect(await history(app)).toEqual(['Cy’s team 21, Ann’s team 60 (Typed)']);
  const [won, lost] = [1, 0].map((wins) => [wins, 1, null]);
  expect(await leaderboard(app)).toEqual({ Ann: lost, Bob: lost, Cy: won, Dot: won });
});

test('a typed heat is one game, won by the lowest score', async () => {
  const { app, organiser } = await start({ kind: 'heats' }, FOUR);
  await organiser.act(typed({ 1: 20, 2: 5, 3: 31, 4: 9 }));
  expect(await history(app)).toEqual(['Bob 5, Dot 9, Ann 20, Cy 31 (Typed)']);
  expect(await leaderboard(app)).toEqual({
    Ann: [0, 1, 20],
    Bob: [1, 1, 5],
    Cy: [0, 1, 31],
    Dot: [0, 1, 9],
  });
});

test('a winner with no scores has a win, and nobody has an average', async () => {
  const { app, organiser } = await start(KNOCKOUT, ['Ann', 'Bob']);
  await organiser.act({ ...typed({}), winner: 2 });
  expect(await history(app)).toEqual(['Bob, Ann (Typed)']);
  expect(await leaderboard(app)).toEqual({ Ann: [0, 1, null], Bob: [1, 1, null] });
});

test.each([
  ['in progress', [34], 'Dot to roll', 'Typed'],
  ['that is showing its result', [34, 38], 'Ann wins', 'Corrected'],
])('scores typed over a game %s become its result', async (_, turns, prompt, mark) => {
  const { app, call, organiser, table, score, says, gameAt } = await start(KNOCKOUT, FOUR);
  for (const turn of turns) await score(table, turn);
  await says(table, prompt);
  const { id } = gameAt(table);
  await organiser.act(typed({ 1: 40, 4: 38 }));
  expect(await history(app)).toEqual([`Dot 38, Ann 40 (${mark})`]);
  expect(await leaderboard(app)).toEqual({ Ann: [0, 1, 40], Dot: [1, 1, 38] });
  const [game] = (await exported(app)).games;
  expect([game.id, game.events.flatMap((event) => event.score ?? [])]).toEqual([id, turns]);
  await organiser.ask('tournament.delete');
  expect(await call('games.unfinished')).toEqual([]);
});

test('a game that is restarted or replayed is annulled, and only the last one counts', async () => {
  const { app, call, organiser, table, score, says, play } = await start(KNOCKOUT, ['Ann', 'Bob']);
  await score(table, 11);
  await says(table, 'Bob to roll');
  await organiser.act({ type: 'restart-game', match: 0 });
  await play(table, 34, 38);
  await organiser.act({ type: 'replay', match: 0, undo: [0] });
  expect(await leaderboard(app)).toEqual({});
  await play(table, 9, 3);

  await organiser.ask('tournament.delete');
  expect(await history(app)).toEqual([
    'Bob 3, Ann 9',
    'Ann 34, Bob 38 (Annulled)',
    'Ann 11, Bob (Annulled)',
  ]);
  expect(await leaderboard(app)).toEqual({ Ann: [0, 1, 9], Bob: [1, 1, 3] });
  expect(await call('games.unfinished')).toEqual([]);
});

test('a reopened game stops counting until it is played out, and loses its correction', async () => {
  const { app, organiser, table, says, play } = await start(KNOCKOUT, ['Ann', 'Bob']);
  const game = await play(table, 34, 38);
  await organiser.act(correction({ 1: 40, 2: 38 }));
  await organiser.act({ type: 'reopen', match: 0, table });
  await says(table, 'Bob to roll');
  expect([await history(app), await leaderboard(app)]).toEqual([['Ann, Bob (Unfinished)'], {}]);

  expect(await play(table, 3)).toBe(game);
  expect(await history(app)).toEqual(['Bob 3, Ann 34']);
  expect(await leaderboard(app)).toEqual({ Ann: [0, 1, 34], Bob: [1, 1, 3] });
});

test('a game that someone walks out of still counts', async () => {
  const { app, call, organiser, table, score, says } = await start(KNOCKOUT, ['Ann', 'Bob']);
  await score(table, 34);
  const play = { type: 'leave', player: 1 };
  await call('table.command', { table, command: { type: 'play', play } });
  await says(table, /wins/);
  await organiser.ask('tournament.takeResult', { table });
  expect(await leaderboard(app)).toEqual({ Ann: [1, 1, 34], Bob: [0, 1, null] });
});

test('a correction that fails halfway changes neither the draw nor the records', async () => {
  const { app, organiser, table, draw, play, restart } = await start(KNOCKOUT, FOUR);
  await play(table, 34, 38);
  const everything = async () => [draw(), await history(app), await leaderboard(app)];
  const before = await everything();

  // By then the log has its entry, and the game its new scores.
  const db = new Connection(dataFolder(app.dataDir).database, 'write');
  db.run(`CREATE TRIGGER fail BEFORE UPDATE OF ruling ON games
          BEGIN SELECT RAISE(ABORT, 'The write failed.'); END`);
  await expect(organiser.act(correction({ 1: 40, 4: 38 }))).rejects.toThrow('The write failed.');
  db.run('DROP TRIGGER fail');
  db.close();
  expect(app.faults.splice(0)).toMatchObject([{ message: 'The write failed.' }]);
  expect(await everything()).toEqual(before);
  await restart();
  expect(await everything()).toEqual(before);

  await organiser.act(correction({ 1: 40, 4: 38 }));
  expect(draw()['match:0'].sides.map(({ result }) => result)).toEqual(['lost', 'won']);
  expect(await history(app)).toEqual(['Dot 38, Ann 40 (Corrected)']);
});

test('games are filed under the rules that were chosen, however the format adapts them', async () => {
  const { call, organiser, play } = await openTournaments();
  async function playSwiss(settings) {
    const [table] = await organiser.create({ kind: 'swiss' }, FOUR, 1, settings);
    await organiser.act({ type: 'start' });
    await play(table, 5, 9);
    await organiser.typeResults(1);
  }
  const rulesId = await call('rules.save', { title: 'Friday', rules: STANDARD });
  await call('table.start', {
    table: 'home',
    box: { kind: 'plain' },
    rules: STANDARD,
    seats: [{ name: 'Ann' }],
  });
  const command = { type: 'play', play: { type: 'score', score: 8 } };
  await call('table.command', { table: 'home', command });
  await playSwiss({});
  await playSwiss({ rules: STANDARD, rulesId });
  // A tournament keeps the name of rules that are no longer saved.
  await call('rules.delete', { id: rulesId });
  await organiser.typeResults(1);

  const { games } = await call('records.history', {});
  const titles = ['Friday', 'Standard'].flatMap((title) => Array(3).fill(title));
  expect(games.map(({ rulesTitle }) => rulesTitle)).toEqual(titles);
  const { groups } = await call('records.leaderboard', {});
  expect(groups).toMatchObject([
    { title: 'Standard', games: 3 },
    { title: 'Friday', games: 3 },
  ]);
});
