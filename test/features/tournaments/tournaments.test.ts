// What an open tournament holds on to: its view and its games.
import { expect, test } from 'vitest';
import { FOUR, KNOCKOUT, openTournaments } from './open-tournaments.ts';

test('of those that are only looked at, the last three stay open, and the one on the TV', async () => {
  const { call, view, organiser, tableCount } = await openTournaments();
  const old = [];
  while (old.length < 6) {
    await organiser.create(KNOCKOUT, FOUR, 1);
    await organiser.ask('tournament.putAway');
    old.push(organiser.id);
  }
  await organiser.create(KNOCKOUT, FOUR, 1);
  const open = () => old.flatMap((id, index) => (view(`draw:${id}`) ? index : []));

  await call('window.showOnTv', { tournament: old[0] });
  for (const index of [1, 2, 3, 1, 4, 5]) await call('tournament.open', { id: old[index] });
  expect(open()).toEqual([0, 1, 4, 5]);
  expect([view(`desk:${organiser.id}`).putAway, tableCount()]).toEqual([false, 2]);

  const command = { type: 'edit-entrant', entrant: 2, name: 'Bobby' };
  await call('tournament.act', { id: old[2], command });
  expect(view(`draw:${old[2]}`).entrants[1].name).toBe('Bobby');
  expect(open()).toEqual([0, 2, 4, 5]);

  await call('window.showOnTv', { tournament: null });
  await call('window.prepareTv', { tournament: old[3] });
  expect(open()).toEqual([2, 3, 5]);
});

test("a tournament's game comes to the home table only once the tournament is deleted", async () => {
  const { call, view, organiser, says, score } = await openTournaments();
  const [table] = await organiser.create(KNOCKOUT, FOUR, 1);
  await organiser.act({ type: 'start' });
  await score(table, 5);
  await says(table, 'Dot to roll');
  const game = view(`table:${table}`).game.id;
  await organiser.ask('tournament.putAway');
  const refusal = 'part of a tournament';
  await expect(call('table.resume', { table: 'home', game })).rejects.toThrow(refusal);
  await expect(call('games.abandon', { game })).rejects.toThrow(refusal);

  await organiser.ask('tournament.delete');
  expect(await call('games.unfinished')).toMatchObject([{ id: game }]);
  await call('table.resume', { table: 'home', game });
  await says('home', 'Dot to roll');
  expect(view('table:home').game.tournament).toBeNull();
  await call('table.clear', { table: 'home' });
  await call('games.abandon', { game });
  expect((await call('records.game', { game })).marks).toContain('Abandoned');
});

test('one that a window asks for as the app starts is opened once, and stays open', async () => {
  const { app, organiser, draw, score, says, play, tableCount } = await openTournaments();
  const [table] = await organiser.create(KNOCKOUT, FOUR, 1);
  await organiser.act({ type: 'start' });
  await score(table, 5);
  await says(table, 'Dot to roll');

  await app.open();
  const withdrawn = [];
  const window = { role: 'display', send: ({ topic, patch }) => patch ?? withdrawn.push(topic) };
  app.app.topics.subscribe(window, [`draw:${organiser.id}`, `table:${table}`]);
  const added = [];
  app.app.tables.on('added', ({ id }) => added.push(id));
  await organiser.ask('tournament.open');
  await play(table, 9);
  expect(draw()['match:0'].status).toBe('played');
  expect([added, withdrawn, tableCount()]).toEqual([[table], [], 2]);
});
