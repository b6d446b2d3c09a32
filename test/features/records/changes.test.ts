import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { STANDARD } from '../../../electron/core/game/rules.ts';
import { historyIds, idOf, play, scores, statisticsOf, tempDir } from '../../database/stores.ts';
import { openHall } from '../tournaments/open-tournaments.ts';
import { openVenue } from './records-venue.ts';

const namesAt = (table) => table.view.game.sheet.rows.map(({ name }) => name);
const everybody = async (store) => (await store.listPlayers({})).players.map(({ name }) => name);

test('a rename and a merge reach the game on the table, so a rematch brings no old name back', async () => {
  const { venue, store, home, call, start, playAtHome } = await openVenue();
  await play(store, { Cyril: 2, Dee: 5 });
  await start('Ann', 'Bbo');
  await playAtHome(...scores(9), { type: 'join', name: 'Cy' });
  home.command({ type: 'pause', paused: true });

  await call('records.renamePlayer', { player: await idOf(store, 'Bbo'), name: ' Bob ' });
  const [player, into] = [await idOf(store, 'Cy'), await idOf(store, 'Cyril')];
  await call('records.mergePlayer', { player, into });
  expect(namesAt(home)).toEqual(['Ann', 'Bob', 'Cyril']);
  expect(venue.settings.players).toEqual(['Ann', 'Bob']);
  expect(home.view.board.prompt.kind).toBe('paused');

  home.command({ type: 'pause', paused: false });
  await playAtHome(...scores(7, 3));
  await call('table.rematch', { table: 'home' });
  await playAtHome(...scores(1));
  expect(await everybody(store)).toEqual(['Ann', 'Bob', 'Cyril', 'Dee']);
  expect(await statisticsOf(store, 'Cyril')).toMatchObject({ games: 2, wins: 2 });
});

test('a refused rename changes nothing', async () => {
  const { venue, store, home, call, start } = await openVenue();
  await start('Ann', 'Bob');
  const player = await idOf(store, 'Bob');
  await expect(call('records.renamePlayer', { player, name: 'ann' })).rejects.toThrow('already');
  expect([namesAt(home), venue.settings.players].flat()).toEqual(['Ann', 'Bob', 'Ann', 'Bob']);

  const into = await idOf(store, 'Ann');
  await expect(call('records.mergePlayer', { player, into })).rejects.toThrow('both in the game');
  expect(await everybody(store)).toEqual(['Ann', 'Bob']);
});

test('the seats that practice remembers follow a rename, a merge and a deletion', async () => {
  const { store, call } = await openVenue();
  const seats = ['Bobb', 'Ann', 'Anne'].map((name) => ({ name }));
  await call('practice.start', { box: { kind: 'plain' }, rules: STANDARD, seats, hints: 'off' });
  await call('table.clear', { table: 'home' });
  const [bob, ann, anne] = await Promise.all(seats.map(({ name }) => idOf(store, name)));
  const remembered = async () => (await call('practice.preferences')).seats.map(({ name }) => name);

  await call('records.renamePlayer', { player: bob, name: 'Bob' });
  await call('records.mergePlayer', { player: anne, into: ann });
  expect(await remembered()).toEqual(['Bob', 'Ann']);
  await call('records.deletePlayer', { player: ann });
  expect(await remembered()).toEqual(['Bob']);
  expect(await store.getDocument('settings', 'practice')).toMatchObject({
    seats: [{ name: 'Bob' }],
  });
});

test('a tournament holds its names while it is unfinished, and its games while it exists', async () => {
  const { venue, call, night, score, says } = await openHall();
  const { store } = venue.storage;
  const format = { kind: 'single-elimination' };
  const [table] = await night.create(format, ['Ann', 'Bob', 'Cy', 'Dot'], 1, { name: 'Cup' });
  await night.act({ type: 'start' });
  await says(table, 'Ann');
  const game = venue.table(table).live.header.id;
  await score(table, 5);
  await score(table, 9);
  await night.ask('tournament.putAway');

  const [player, into] = [await idOf(store, 'Ann'), await idOf(store, 'Bob')];
  const rename = () => call('records.renamePlayer', { player, name: 'Anne' });
  await expect(rename()).rejects.toThrow('Ann is entered in the tournament “Cup”');
  await expect(call('records.mergePlayer', { player, into })).rejects.toThrow('“Cup”');
  await expect(call('records.deletePlayer', { player })).rejects.toThrow('“Cup”');
  await expect(call('records.deleteGame', { game })).rejects.toThrow('part of a tournament');
  expect(await call('records.game', { game })).toMatchObject({ inTournament: true });

  await night.ask('tournament.delete');
  expect(await rename()).toBe('Anne');
  expect(await call('records.game', { game })).toMatchObject({ inTournament: false });
  await call('records.deleteGame', { game });
  expect(await historyIds(store)).toEqual([]);
});

test('a player is deleted only after their game, which then leaves the table', async () => {
  const { venue, store, home, call, start, playAtHome } = await openVenue();
  const game = await start('Ann', 'Bob');
  const player = await idOf(store, 'Bob');
  await expect(call('records.deletePlayer', { player })).rejects.toThrow('in the game at Home');

  await playAtHome(...scores(9, 3));
  await call('records.deletePlayer', { player });
  expect(home.view.game).toBeNull();
  expect(venue.settings.players).toEqual(['Ann']);
  expect((await call('records.game', { game })).headline).toBe('Former player 2 wins');
});

test('a restore clears the tables and loses nothing, and a bad file leaves play as it was', async () => {
  const { venue, store, home, chosen, call, start, playAtHome } = await openVenue();
  const folder = tempDir();
  const early = await start('Ann', 'Bob');
  await playAtHome(...scores(9, 3));
  expect(await call('records.save', { format: 'backup' })).toBeNull();
  chosen.path = join(folder, 'games.csv');
  expect(readFileSync(await call('records.save', { format: 'csv' }), 'utf8')).toContain(early);
  chosen.path = join(folder, 'backup.db');
  const backup = await call('records.save', { format: 'backup' });

  const late = await start('Cy', 'Dee', 'Eve');
  await playAtHome(...scores(12));
  writeFileSync(join(folder, 'empty.db'), '');
  for (const name of ['games.csv', 'empty.db', 'missing.db']) {
    await expect(call('records.restore', { path: join(folder, name) })).rejects.toThrow('Choose');
    await expect.poll(() => home.view.board?.prompt.text).toContain('Dee');
  }

  const loaded = vi.fn();
  venue.on('loaded', loaded);
  // This turn is still on its way to the disk.
  home.command({ type: 'play', play: { type: 'score', score: 5 } });
  const { setAside } = await call('records.restore', { path: backup });
  expect(loaded).toHaveBeenCalledOnce();
  expect(home.view).toMatchObject({ game: null, unsaved: null });
  expect(venue.settings.players).toEqual(['Ann', 'Bob']);
  expect(await historyIds(store)).toEqual([early]);

  await call('records.restore', { path: setAside });
  expect((await store.loadGame(late)).events).toEqual(expect.arrayContaining(scores(12, 5)));
});
