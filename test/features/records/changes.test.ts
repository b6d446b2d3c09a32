// Renaming, merging and deleting players.
import { expect, test } from 'vitest';
import { STANDARD } from '../../../electron/core/game/rules.ts';
import { Connection } from '../../../electron/database/connection.ts';
import { dataFolder } from '../../../electron/database/data-folder.ts';
import { historyIds } from '../../database/stores.ts';
import { atHome, HOME } from '../../support/at-home.ts';
import { Organiser } from '../../support/tournament-night.ts';

test('a rename and a merge reach the game on the table, so a rematch brings no old name back', async () => {
  const { call, start, play, command, shown, seated, remembered, everybody, idOf, leaders } =
    await atHome();
  await start(['Cyril', 'Dee']);
  await play(2, 5);
  await start(['Ann', 'Bbo']);
  await play(9, { type: 'join', name: 'Cy' });
  await command({ type: 'pause', paused: true });

  await call('players.rename', { player: await idOf('Bbo'), name: ' Bob ' });
  await call('players.merge', { player: await idOf('Cy'), into: await idOf('Cyril') });
  expect(seated()).toEqual(['Ann', 'Bob', 'Cyril']);
  expect(remembered()).toEqual(['Ann', 'Bob', 'Cyril']);
  expect(shown().board.prompt.kind).toBe('paused');

  await command({ type: 'pause', paused: false });
  await play(7, 3);
  await call('table.rematch', HOME);
  await play(1);
  expect(seated()).toEqual(['Bob', 'Cyril', 'Ann']);
  expect(await everybody()).toEqual(['Ann', 'Bob', 'Cyril', 'Dee']);
  expect((await leaders())[0]).toBe('Cyril 2/2');
});

test.each(['plain', 'simulated'])(
  'a rename and a merge leave the move in hand on a %s box',
  async (kind) => {
    const { call, database, start, play, roll, tap, says, shown, idOf } = await atHome();
    await start(['Annie', 'Dee']);
    await play(2, 5);
    const game = await start(['Anne', 'Bob'], { box: { kind } });
    await says('Anne to roll');
    await roll(3, 5);
    await tap(5);
    await says('Make 8: 3 more');
    const { events } = await database.writer.loadGame(game);
    const player = await idOf('Anne');

    await call('players.rename', { player, name: 'Ann' });
    expect(shown().board.prompt).toMatchObject({
      text: 'Make 8: 3 more',
      detail: 'Ann rolled 3 + 5.',
    });
    await call('players.merge', { player, into: await idOf('Annie') });
    expect(shown().board.prompt).toMatchObject({
      text: 'Make 8: 3 more',
      detail: 'Annie rolled 3 + 5.',
    });
    expect(shown().game.undo).toBe('Annie’s roll of 3 + 5');
    expect(await call('table.log', { ...HOME, limit: 9 })).toMatchObject([
      { text: 'Annie rolls 3 + 5' },
    ]);
    expect((await database.writer.loadGame(game)).events).toEqual(events);
    await tap(3);
    await says('Annie to roll');
  },
);

test('a rename to a name that is taken only asks, and two in one game cannot be merged', async () => {
  const { call, start, seated, remembered, everybody, idOf } = await atHome();
  await start(['Ann', 'Bob']);
  const [player, into] = [await idOf('Bob'), await idOf('Ann')];
  expect(await call('players.rename', { player, name: 'ann' })).toMatchObject([
    { id: into, name: 'Ann' },
  ]);
  await expect(call('players.merge', { player, into })).rejects.toThrow('both in the game');
  expect([seated(), remembered(), await everybody()]).toEqual(Array(3).fill(['Ann', 'Bob']));
});

test('namesakes who are kept apart sit in one game, are told apart, and keep their own wins', async () => {
  const { call, start, play, says, restart, seated, everybody, idOf } = await atHome();
  await start(['Eve', 'Evie']);
  const [first, second] = [await idOf('Eve'), await idOf('Evie')];
  await call('players.rename', { player: second, name: 'Eve', keepApart: true });
  expect(seated()).toEqual(['Eve', 'Eve (2)']);

  await restart();
  await expect(start(['Eve', 'eve'])).rejects.toThrow(
    'Two players are called eve. Add an initial to one of them, or pick each from the suggestions.',
  );
  await expect(start(['Ann', 'Ann'])).rejects.toThrow(
    /^Two players are called Ann\. Add an initial to one of them\.$/,
  );
  const game = await start([second, first].map((id) => ({ id, name: 'Eve' })));
  await says('Eve (2) to roll');
  await play(3, 9);
  await says('Eve (2) wins');
  expect((await call('records.game', { game })).players).toMatchObject([
    { name: 'Eve (2)', total: 3 },
    { name: 'Eve', total: 9 },
  ]);
  expect((await call('records.leaderboard', {})).rows).toMatchObject([
    { player: { id: second }, wins: 1 },
    { player: { id: first }, wins: 0 },
  ]);
  expect(await everybody()).toEqual(['Eve', 'Eve (2)']);

  await start([{ id: second, name: 'Eve' }, 'Bob']);
  expect(seated()).toEqual(['Eve (2)', 'Bob']);
});

test('a name that was typed for a game that never began does not take a renamed player’s games', async () => {
  const { call, start, play, everybody, idOf, leaders } = await atHome();
  await expect(start(['Bob'], { box: { kind: 'none' } })).rejects.toThrow('Choose a box');
  await start(['Bbo', 'Ann']);
  await play(3, 9);
  await call('players.rename', { player: await idOf('Bbo'), name: 'Bob' });
  await start(['Bob', 'Ann']);
  await play(3, 9);
  expect([await everybody(), await leaders()]).toEqual([
    ['Ann', 'Bob'],
    ['Bob 2/2', 'Ann 0/2'],
  ]);
});

test('a double click on Start makes each new player once', async () => {
  const { start, everybody } = await atHome();
  await Promise.all([start(['Ann', 'Bob']), start(['Ann', 'Bob'])]);
  expect(await everybody()).toEqual(['Ann', 'Bob']);
});

test('drills follow a merge, and go with a deletion', async () => {
  const { call, database, idOf } = await atHome();
  const answer = (name, dealtAt, right) =>
    call('drills.answer', { player: { name }, kind: 'traps', dealtAt, position: 'p', right });
  await answer('Anne', 2, true);
  await answer('Ann', 1, false);
  const [player, into] = [await idOf('Anne'), await idOf('Ann')];
  await call('players.merge', { player, into });

  const both = [
    { dealtAt: 1, right: 0 },
    { dealtAt: 2, right: 1 },
  ];
  expect(await call('drills.progress', { player: { name: 'Ann' } })).toMatchObject(both);
  expect(await call('drills.progress', { player: { id: player, name: 'Anne' } })).toMatchObject(
    both,
  );
  expect(await call('drills.progress', { player: { name: 'Anne' } })).toEqual([]);
  await call('players.delete', { player: into });
  expect(await database.writer.listDocuments('drills')).toEqual([]);
});

test('a merge or a deletion whose drills cannot follow changes nothing', async () => {
  const { app, call, idOf, everybody } = await atHome();
  for (const [dealtAt, name] of ['Ann', 'Anne'].entries()) {
    const player = { name };
    await call('drills.answer', { player, kind: 'traps', dealtAt, position: 'p', right: true });
  }
  const [player, into] = [await idOf('Anne'), await idOf('Ann')];
  const db = new Connection(dataFolder(app.storage.folder).database, 'write');
  db.script("CREATE TRIGGER no BEFORE DELETE ON documents BEGIN SELECT raise(ABORT, 'no'); END");
  db.close();

  await expect(app.storage.writer.mergePlayers(player, into)).rejects.toThrow('no');
  await expect(app.storage.writer.deletePlayer(player)).rejects.toThrow('no');
  expect(await everybody()).toEqual(['Ann', 'Anne']);
  expect(await call('drills.progress', { player: { name: 'Ann' } })).toHaveLength(1);
});

test('the seats that practice remembers follow a rename, a merge and a deletion', async () => {
  const { call, idOf, restart } = await atHome();
  const seats = ['Bobb', 'Ann', 'Anne'].map((name) => ({ name }));
  await call('practice.start', { box: { kind: 'plain' }, rules: STANDARD, seats, hints: 'off' });
  await call('table.clear', HOME);
  const [bob, ann, anne] = await Promise.all(seats.map(({ name }) => idOf(name)));
  const remembered = async () => (await call('practice.preferences')).seats.map(({ name }) => name);

  await call('players.rename', { player: bob, name: 'Bob' });
  await call('players.merge', { player: anne, into: ann });
  expect(await remembered()).toEqual(['Bob', 'Ann']);
  await call('players.delete', { player: ann });
  expect(await remembered()).toEqual(['Bob']);
  await restart();
  expect(await remembered()).toEqual(['Bob']);
});

test('a tournament holds its players while it is unfinished, and its games while it exists', async () => {
  const { call, view, database, faults, idOf } = await atHome();
  const night = new Organiser(call, view);
  const format = { kind: 'single-elimination' };
  const [table] = await night.create(format, ['Ann', 'Bob', 'Cy', 'Dot'], 1, { name: 'Cup' });
  await night.act({ type: 'start' });
  await expect.poll(() => view(`table:${table}`).board?.prompt.text).toBe('Ann to roll');
  const game = view(`table:${table}`).game.id;
  for (const score of [5, 9])
    await call('table.command', {
      table,
      command: { type: 'play', play: { type: 'score', score } },
    });
  await night.ask('tournament.putAway');

  const [player, into] = [await idOf('Ann'), await idOf('Cy')];
  await expect(call('players.merge', { player, into })).rejects.toThrow('the same tournament');
  await expect(call('players.delete', { player })).rejects.toThrow(
    'Ann is entered in the tournament “Cup”',
  );
  await expect(call('records.deleteGame', { game })).rejects.toThrow('part of a tournament');
  await expect(call('records.setScores', { game, totals: [9, 5] })).rejects.toThrow(
    'Change it from there',
  );
  await call('players.rename', { player, name: 'Anne' });
  expect(await call('records.game', { game })).toMatchObject({
    tournament: night.id,
    headline: 'Anne wins',
  });

  await night.ask('tournament.delete');
  expect(await call('records.game', { game })).toMatchObject({ tournament: null });
  await call('records.deleteGame', { game });
  expect([await historyIds(database), faults]).toEqual([[], []]);
});

test('a player is deleted only after their game, which then has a former player', async () => {
  const { call, start, play, says, remembered, idOf } = await atHome();
  const game = await start(['Ann', 'Bob']);
  const player = await idOf('Bob');
  await expect(call('players.delete', { player })).rejects.toThrow('in the game at Main table');

  await play(9, 3);
  await call('players.delete', { player });
  await says('Former player 1 wins');
  expect(remembered()).toEqual(['Ann']);
  expect((await call('records.game', { game })).headline).toBe('Former player 1 wins');
});
