// An entrant is a player, so whatever is done to one in Records shows in the other.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { STANDARD } from '../../../electron/core/game/rules.ts';
import {
  exported,
  FOUR,
  history,
  KNOCKOUT,
  leaderboard,
  LEAGUE,
  openTournaments,
  playerNames,
  saved,
  scoresOf,
} from './open-tournaments.ts';

const namesIn = (rows) => rows?.map(({ name }) => name);

async function playAtHome({ call, score, says }, name, total) {
  const game = { box: { kind: 'plain' }, rules: STANDARD, seats: [{ name }] };
  await call('table.start', { table: 'home', ...game });
  await score('home', total);
  await says('home', String(total));
  return (await call('players.suggest', { prefix: name }))[0].id;
}

test.each(['renamed', 'merged'])('Jon Smtih is %s in mid-game', async (how) => {
  const opened = await openTournaments();
  const { app, call, view, organiser, draw, says, score, play, gameAt, playerId } = opened;
  const known = how === 'merged' ? await playAtHome(opened, 'Jon Smith', 6) : null;
  const [table] = await organiser.create(KNOCKOUT, ['Jon Smtih', 'Bob', 'Cy', 'Dot'], 1);
  await organiser.act({ type: 'start' });
  await play(table, 3, 20);
  await organiser.act({ type: 'score', match: 1, game: 0, scores: scoresOf({ 2: 30, 3: 10 }) });
  await score(table, 4);
  await call('table.command', { table, command: { type: 'typed-roll', dice: [4, 4] } });
  await call('table.flip', { table, tile: 5 });
  await expect.poll(() => view(`table:${table}`).board.tiles.chosen).toEqual([5]);
  const phone = await opened.watchOnPhone();
  await expect.poll(() => namesIn(phone.view('table:0')?.players)).toEqual(['Jon Smtih', 'Cy']);
  const before = view(`table:${table}`);

  const player = playerId('Jon Smtih');
  const namesakes = await call('players.rename', { player, name: 'Jon Smith' });
  expect(namesakes.map(({ id }) => id)).toEqual(known ? [known] : []);
  if (known) await call('players.merge', { player, into: known });

  await expect.poll(() => namesIn(draw()['match:2'].sides)).toEqual(['Jon Smith', 'Cy']);
  await expect.poll(() => namesIn(gameAt(table).sheet.rows)).toEqual(['Jon Smith', 'Cy']);
  await expect.poll(() => namesIn(phone.view('table:0').players)).toEqual(['Jon Smith', 'Cy']);
  await expect.poll(() => phone.view('page:matches:0').matches[0].sides[0].name).toBe('Jon Smith');
  const respelt = JSON.parse(JSON.stringify(before).replaceAll('Smtih', 'Smith'));
  expect(view(`table:${table}`)).toEqual(respelt);

  await call('table.flip', { table, tile: 3 });
  await says(table, 'Cy to roll');
  await opened.restart();
  expect(await play(table, 12)).toBe(before.game.id);

  expect(await history(app)).toEqual([
    'Jon Smith 4, Cy 12',
    'Cy 10, Bob 30 (Typed)',
    'Jon Smith 3, Dot 20',
    ...(known ? ['Jon Smith 6'] : []),
  ]);
  expect(await playerNames(app)).toEqual(['Bob', 'Cy', 'Dot', 'Jon Smith']);
  expect((await leaderboard(app))['Jon Smith']).toEqual(known ? [2, 3, 13 / 3] : [2, 2, 3.5]);
  expect(await call('tournaments.list')).toMatchObject([{ champion: 'Jon Smith' }]);
  const [first] = await call('tournaments.season', { ids: [organiser.id] });
  expect(first).toMatchObject({ player: known ?? player, name: 'Jon Smith', points: 4, titles: 1 });
  expect(JSON.stringify(await exported(app))).not.toMatch('Smtih');
});

test('a rename, a merge and a deletion in Records reach finished and running tournaments', async () => {
  const { app, call, view, organiser, playerId, restart } = await openTournaments();
  async function finish(names) {
    await organiser.create(KNOCKOUT, names, 1);
    await organiser.act({ type: 'start' });
    await organiser.act({ type: 'score', match: 0, game: 0, scores: scoresOf({ 1: 5, 2: 9 }) });
    return [organiser.id, ...names.map(playerId)];
  }
  const [closed, rob, gus] = await finish(['Rob', 'Gus']);
  await organiser.ask('tournament.putAway');
  const [open, katie] = await finish(['Katie', 'Rob']);
  await organiser.create(LEAGUE, ['Rob', 'Kate', 'Ann'], 1);
  await organiser.act({ type: 'start' });
  const [running, kate, ann] = [organiser.id, playerId('Kate'), playerId('Ann')];

  await call('players.rename', { player: rob, name: 'Robert' });
  await call('players.merge', { player: katie, into: kate });
  await call('players.delete', { player: gus });
  await expect(call('players.delete', { player: ann })).rejects.toThrow(
    'entered in the tournament',
  );
  await expect(call('players.merge', { player: ann, into: rob })).rejects.toThrow('one person');

  const entrantsOf = (id) => view(`draw:${id}`).entrants.map(({ label }) => label);
  await expect.poll(() => entrantsOf(open)).toEqual(['Kate', 'Robert']);
  await expect.poll(() => entrantsOf(running)).toEqual(['Robert', 'Kate', 'Ann']);
  for (const again of [false, true]) {
    if (again) await restart();
    const list = await call('tournaments.list');
    expect(list.map(({ champion }) => champion)).toEqual([null, 'Kate', 'Robert']);
    await call('tournament.open', { id: closed });
    expect(entrantsOf(closed)).toEqual(['Robert', 'Former player 1']);
    expect(await call('tournaments.season', { ids: [closed, open] })).toMatchObject([
      { name: 'Robert', player: rob, points: 3, places: [1, 2] },
      { name: 'Kate', player: kate, points: 2, places: [null, 1] },
      { name: 'Former player 1', points: 1, places: [2, null] },
    ]);
    expect(await history(app)).toEqual([
      'Kate 5, Robert 9 (Typed)',
      'Robert 5, Former player 1 9 (Typed)',
    ]);
  }
});

test('two Eves are two players called Eve, and have the same labels everywhere', async () => {
  const { app, call, organiser, draw, says, play, gameAt } = await openTournaments();
  const [table] = await organiser.create(KNOCKOUT, ['Eve', 'Eve', 'Cy', 'Dot'], 1);
  await organiser.act({ type: 'start' });
  const [first, second] = draw().entrants;
  expect([first, second]).toMatchObject([
    { name: 'Eve', label: 'Eve', namesake: true },
    { name: 'Eve', label: 'Eve (2)', namesake: true },
  ]);
  await play(table, 3, 20);
  // She keeps her number in a game without the other.
  await says(table, 'Cy to roll');
  expect(namesIn(gameAt(table).sheet.rows)).toEqual(['Cy', 'Eve (2)']);
  await play(table, 20, 4);
  await says(table, /to roll/);
  expect(namesIn(gameAt(table).sheet.rows)).toEqual(['Eve (2)', 'Eve']);
  await play(table, 5, 9);

  expect(draw().champion.name).toBe('Eve (2)');
  expect(await history(app)).toEqual(['Eve (2) 5, Eve 9', 'Eve (2) 4, Cy 20', 'Eve 3, Dot 20']);
  expect(await playerNames(app)).toEqual(['Cy', 'Dot', 'Eve', 'Eve (2)']);
  expect(await call('tournaments.list')).toMatchObject([{ champion: 'Eve (2)' }]);
  const { id } = second.people[0];
  expect(await call('players.suggest', { prefix: 'eve (' })).toMatchObject([
    { id, name: 'Eve (2)' },
  ]);
  expect((await call('records.players', { search: 'EVE (2)', page: 0 })).total).toBe(1);
  expect((await call('records.history', { search: 'eve (2)' })).games).toHaveLength(2);
  expect((await call('tournaments.season', { ids: [organiser.id] })).slice(0, 2)).toMatchObject([
    { name: 'Eve (2)', player: second.people[0].id },
    { name: 'Eve', player: first.people[0].id },
  ]);
  const database = readFileSync(await saved(app, 'backup'), 'latin1');
  expect([database.includes('Eve'), /eve \(2\)/i.test(database)]).toEqual([true, false]);
  expect(JSON.stringify(await exported(app))).not.toMatch('(2)');
});

test('a label means its player at home and in an imported list, and a namesake can be made', async () => {
  const { app, call, view, organiser, draw, says } = await openTournaments();
  await organiser.create(LEAGUE, ['Eve', 'Eve', 'Cy'], 1);
  const ids = () => draw().entrants.map(({ people }) => people[0].id);
  const before = ids();
  app.chosenFile = app.scratch.file('entrants');
  const file = await call('tournament.export', { id: organiser.id, sheet: 'entrants' });
  const { entrants } = await call('roster.read', {
    text: readFileSync(file, 'utf8'),
    columns: [],
    pairs: false,
  });
  await organiser.create(LEAGUE, [], 1);
  await organiser.act({ type: 'enter', entrants: entrants.toReversed() });
  expect(ids()).toEqual(before.toReversed());

  const seats = [{ name: 'eve (2)' }, { name: 'Cy', isNew: true }];
  await call('table.start', { table: 'home', box: { kind: 'plain' }, rules: STANDARD, seats });
  await says('home', 'Eve (2) to roll');
  expect(namesIn(view('table:home').game.sheet.rows)).toEqual(['Eve (2)', 'Cy (2)']);
  expect(await playerNames(app)).toEqual(['Cy', 'Cy (2)', 'Eve', 'Eve (2)']);
});

test('a namesake loses her number everywhere when the earlier one is removed', async () => {
  const { app, organiser, draw } = await openTournaments();
  await organiser.create(LEAGUE, ['Eve', 'Eve', 'Cy'], 1);
  await organiser.act({ type: 'remove-entrant', entrant: 1 });
  await expect.poll(() => draw().entrants.map(({ label }) => label)).toEqual(['Eve', 'Cy']);
  expect(await playerNames(app)).toEqual(['Cy', 'Eve']);
});

test('a regular who was entered by mistake hands over the games of this tournament only', async () => {
  const opened = await openTournaments();
  const { app, call, organiser, draw, play, says, score } = opened;
  const ann = await playAtHome(opened, 'Ann', 6);
  const [table] = await organiser.create(KNOCKOUT, ['Ann', 'Bob', 'Cy', 'Dot'], 1);
  await organiser.act({ type: 'start' });
  const command = { type: 'edit-entrant', entrant: 1, name: 'Annie' };
  await says(table, 'Ann to roll');
  await score(table, 3);
  await says(table, 'Dot to roll');
  await expect(organiser.act(command)).rejects.toThrow('A game of Ann is in progress');
  await play(table, 20);
  const outside = await call('players.describe', { player: ann, outside: organiser.id });
  expect(outside).toMatchObject({ games: 1, tournaments: [] });
  expect(await call('players.rename', { player: ann, name: 'Bob' })).toMatchObject([
    { shared: 'tournament' },
  ]);

  await organiser.act(command);
  await opened.restart();
  expect(draw().entrants[0].label).toBe('Annie');
  expect(await history(app)).toEqual(['Annie 3, Dot 20', 'Ann 6']);
  expect(await leaderboard(app)).toEqual({ Annie: [1, 1, 3], Ann: [0, 1, 6], Dot: [0, 1, 20] });
});

test('a name that is entered already is refused until the organiser says who it is', async () => {
  const { app, organiser, draw } = await openTournaments();
  await organiser.create(LEAGUE, FOUR, 1);
  const labels = () => draw().entrants.map(({ label }) => label);
  const command = { type: 'enter', entrants: [{ name: 'Eve' }, { name: ' bob ' }] };
  await expect(organiser.act(command)).rejects.toThrow('bob is entered already');
  expect((await organiser.ask('tournament.preview', { command })).repeated).toEqual(['bob']);
  expect([labels(), await playerNames(app)]).toEqual([FOUR, FOUR]);

  await organiser.act({ ...command, repeats: 'skip' });
  expect(labels()).toEqual([...FOUR, 'Eve']);
  await organiser.enter(['Bob'], 'add');
  expect(labels()).toEqual([...FOUR, 'Eve', 'Bob (2)']);
});
