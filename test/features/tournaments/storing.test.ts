// What is stored with a command, beside its entry in the log.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exported, failWrites, FOUR, KNOCKOUT, openTournaments } from './open-tournaments.ts';

test.each([
  [['simulated', 'plain'], { 0: 'simulated', 1: 'plain', 3: 'plain' }],
  [['simulated', 'simulated'], { 0: 'simulated', 1: 'simulated', 3: 'simulated' }],
])('typed scores at tables that are %j are filed as %j', async (kinds, expected) => {
  const { app, organiser, draw } = await openTournaments();
  const eight = [...FOUR, 'Eve', 'Fred', 'Gus', 'Hetty'];
  const tables = await organiser.create(KNOCKOUT, eight, kinds.length);
  for (const [index, kind] of kinds.entries())
    await organiser.ask('tournament.setBox', { table: tables[index], kind });
  await organiser.act({ type: 'start' });

  // Match 3 is at no table.
  for (const match of [3, 0, 1]) {
    const { toThrow } = draw()[`match:${match}`];
    const scores = toThrow.map(({ entrant }, seat) => ({ entrant, score: seat + 1 }));
    await organiser.act({ type: 'score', match, game: 0, scores });
    const { game } = draw()[`match:${match}`].games[0];
    const { games } = await exported(app);
    expect(games.find(({ id }) => id === game).source).toBe(expected[match]);
  }
});

test('the list is right even if nothing is written after the command', async () => {
  const { call, organiser } = await openTournaments();
  failWrites((name) => name === 'putDocument');
  await organiser.create(KNOCKOUT, FOUR, 1);
  expect(await call('tournaments.list')).toMatchObject([{ phase: 'entries', entrants: 4 }]);
  await organiser.act({ type: 'start' });
  expect(await call('tournaments.list')).toMatchObject([{ phase: 'playing', entrants: 4 }]);
});

test('in the JSON, a typed game has its id, and its `game` is null', async () => {
  const { app, organiser, draw, play } = await openTournaments();
  const [table] = await organiser.create(KNOCKOUT, FOUR, 1);
  await organiser.act({ type: 'start' });
  const played = await play(table, 10, 20);
  await organiser.typeResults(1);

  app.chosenFile = app.scratch.file('cup.json');
  const path = await organiser.ask('tournament.export', { sheet: 'everything' });
  const [{ matches }] = JSON.parse(readFileSync(path, 'utf8')).rounds;
  expect(matches.flatMap(({ games }) => games)).toMatchObject([
    { id: played, game: played, typed: false },
    { id: draw()['match:1'].games[0].game, game: null, typed: true },
  ]);
});
