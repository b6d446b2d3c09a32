import { expect, onTestFinished, test } from 'vitest';
import { isNote } from '../../../electron/core/game/events.ts';
import { PRESETS } from '../../../electron/core/game/rules.ts';
import { PtyBox } from '../../support/pty-box.ts';
import { failWrites, FOUR, history, KNOCKOUT, openTournaments, saved } from './open-tournaments.ts';

test('a crash after every single write loses no result and enters none twice', async () => {
  const { app, organiser, draw, desk, score, gameAt, restart } = await openTournaments();
  const [table] = await organiser.create({ ...KNOCKOUT, bestOf: 3 }, ['Ann', 'Bob'], 1);
  await organiser.ask('tournament.setBox', { table, kind: 'simulated' });
  await organiser.act({ type: 'start' });

  // Each run of the app gets one write that matters. All that it tries after that is lost.
  let alive = true;
  const stored = new Set([gameAt(table).id]);
  failWrites((name, entry) => {
    if (name !== 'append' && name !== 'commitTournament') return false;
    if (!alive) return true;
    alive = name === 'append' && stored.has(entry.game.id) && entry.events.every(isNote);
    stored.add(entry.game?.id);
    return false;
  });

  const turnsTaken = [];
  let lives = 0;
  for (; draw().phase !== 'finished'; lives++) {
    const { name } = gameAt(table)?.sheet.rows.find(({ isUp }) => isUp) ?? {};
    if (alive && name) {
      await score(table, turnsTaken.length + (name === 'Ann' ? 1 : 20));
      turnsTaken.push(name);
    } else if (alive) {
      await organiser.ask('tournament.takeResult', { table });
    }
    await expect.poll(() => alive).toBe(false);
    if (draw().phase !== 'finished') await restart(() => (alive = true));
  }

  // For each game a turn, its beginning, another turn and its result; and the second's start.
  expect(lives).toBe(9);
  expect(turnsTaken).toEqual(['Ann', 'Bob', 'Bob', 'Ann']);
  const games = draw()['match:0'].games.map(({ scores }) => scores.map(({ score }) => score));
  expect(games).toEqual([
    [1, 21],
    [22, 4],
  ]);
  expect(draw().champion.name).toBe('Ann');
  expect(desk().unsaved).toBe(null);
  expect(await history(app)).toEqual(['Ann 4, Bob 22 (On screen)', 'Ann 1, Bob 21 (On screen)']);
});

test('a result that cannot be written is not shown, says why, and goes in once it can', async () => {
  const { organiser, draw, desk, says, score } = await openTournaments();
  const [table] = await organiser.create(KNOCKOUT, FOUR, 1);
  await organiser.act({ type: 'start' });
  await score(table, 5);
  await score(table, 9);
  await says(table, /wins/);
  await expect.poll(() => draw()['match:0'].status).toBe('playing');

  const mend = failWrites((name) => name === 'commitTournament');
  await expect(organiser.act({ type: 'withdraw', entrant: 2 })).rejects.toThrow('disk is full');
  await organiser.ask('tournament.takeResult', { table });
  expect(desk().unsaved).toBe('The disk is full.');
  expect(draw()['match:0'].status).toBe('playing');

  mend();
  await expect.poll(() => desk().unsaved).toBe(null);
  expect(draw()['match:0'].status).toBe('played');
  expect(draw().entrants[1].status).toBe('present');
});

test('a wrongly ended game can be undone before its result is entered, and after', async () => {
  const { call, organiser, draw, says, score } = await openTournaments();
  const [table] = await organiser.create(KNOCKOUT, FOUR, 1);
  await organiser.act({ type: 'start' });
  await score(table, 5);
  await score(table, 9);
  await says(table, 'Ann wins');
  await call('table.command', { table, command: { type: 'undo' } });
  await says(table, 'Dot to roll');
  await score(table, 8);
  await says(table, 'Ann wins');
  await organiser.ask('tournament.takeResult', { table });
  await says(table, /(Bob|Cy) to roll/);

  await organiser.act({ type: 'reopen', match: 0, table });
  await says(table, 'Dot to roll');
  expect(draw().upNext.map(({ id }) => id)).toEqual([1]);
  await score(table, 2);
  await says(table, 'Dot wins');
  await organiser.ask('tournament.takeResult', { table });
  expect(draw()['match:0'].sides).toMatchObject([
    { name: 'Ann', score: 5, result: 'lost' },
    { name: 'Dot', score: 2, result: 'won' },
  ]);
});

test('a heat goes on without one who withdraws, and untouched games leave no trace', async () => {
  const { app, organiser, draw, says, score, tableCount, gameAt } = await openTournaments();
  const [table] = await organiser.create({ kind: 'heats' }, FOUR, 1);
  await organiser.act({ type: 'start' });
  const untouched = gameAt(table).id;
  await organiser.act({ type: 'edit-entrant', entrant: 1, name: 'Annie' });
  expect(await app.app.storage.writer.loadGame(untouched)).toBe(null);

  const [first, leaver, third, fourth] = draw().tables[0].match.toThrow;
  await score(table, 9);
  await says(table, `${leaver.name} to roll`);
  await organiser.act({ type: 'withdraw', entrant: leaver.entrant });
  await says(table, `${third.name} to roll`);
  await score(table, 4);
  await score(table, 12);
  await says(table, /wins/);
  await organiser.ask('tournament.takeResult', { table });
  expect(draw().places.map(({ name }) => name)).toEqual(
    [third, first, fourth, leaver].map(({ name }) => name),
  );
  expect(tableCount()).toBe(1);
});

test('a game shrugs off idle hands, moves in mid-turn, and follows its box to another port', async () => {
  const { call, view, organiser, draw, says, restart, plugIn } = await openTournaments();
  const [a, b] = [await plugIn('AAAA0001'), await plugIn('BBBB0002')];
  await call('table.connect', { table: 'home', box: { kind: 'port', path: a.path } });
  const [one, two] = await organiser.create(KNOCKOUT, ['Ann', 'Bob'], 2);
  await organiser.wire(one, a.path);
  await organiser.wire(two, b.path);
  await organiser.act({ type: 'start' });
  await says(one, 'Ann to roll');

  a.roll([6, 3]);
  a.flip(9);
  a.roll([1, 1]);
  await says(one, 'Make 2');
  await organiser.act({ type: 'restart-game', match: 0 });
  a.raiseAll();
  await says(one, 'Ann to roll');
  expect(draw()['match:0'].status).toBe('called');

  a.roll([4, 4]);
  a.flip(8);
  a.roll([3, 2]);
  await says(one, 'Make 5');
  await organiser.act({ type: 'take-off', match: 0 });
  a.roll([6, 6]);
  a.roll([6, 5]);
  await organiser.act({ type: 'send', match: 0, table: one });
  await says(one, 'Make 5');

  b.roll([1, 2]);
  await organiser.act({ type: 'send', match: 0, table: two });
  await says(two, /shut the 8/i);
  b.flip(8);
  await says(two, 'Make 5');
  expect(view(`table:${one}`).game).toBe(null);

  let moved;
  await restart(async () => {
    await Promise.all([a.stop(), b.stop()]);
    await plugIn('AAAA0001', b.path);
    moved = await plugIn('BBBB0002', a.path);
    moved.flip(8);
  });
  await expect
    .poll(() => view(`table:${two}`).box)
    .toMatchObject({ label: 'Box BBBB0002', path: a.path });
  await says(two, 'Make 5');
  moved.flip(5);
  await says(two, 'Ann to roll');
});

test('what one table cannot play is said at that table', async () => {
  const { organiser, draw, desk, says, score, plugIn } = await openTournaments();
  const [wired, simulated] = await organiser.create(KNOCKOUT, FOUR, 2);
  await organiser.wire(wired, (await plugIn('AAAA0001')).path);
  await organiser.ask('tournament.setBox', { table: simulated, kind: 'simulated' });
  await expect.poll(() => draw().tables[0].boxDown).toBe(false);
  await organiser.act({ type: 'start' });
  await score(simulated, 5);
  await expect.poll(() => draw()['match:1'].status).toBe('playing');
  await organiser.act({ type: 'take-off', match: 0 });
  await expect(organiser.act({ type: 'send', match: 1, table: wired })).rejects.toThrow(
    'cannot move',
  );

  await organiser.act({ type: 'close-table', table: simulated });
  expect(desk().notes[wired].problem).toMatch('began on a simulated box');
  await organiser.act({ type: 'restart-game', match: 1 });
  await says(wired, /to roll/);
  expect(desk().notes[wired].problem).toBe(null);
});

test.each([
  ['has 9 tiles', PRESETS.twelve, {}],
  ['is not set up', PRESETS.standard, { setUp: 'fresh', features: [] }],
])('the queue passes over a box that %s, and says why', async (problem, rules, identity) => {
  const { app, organiser, draw, desk, says } = await openTournaments();
  const box = await new PtyBox(app.scratch.file('tty'), identity).plug();
  onTestFinished(() => box.stop());
  const [unfit, plain] = await organiser.create(KNOCKOUT, FOUR, 2, { rules });
  await organiser.wire(unfit, box.path);
  await expect.poll(() => desk().notes[unfit].problem).toMatch(problem);
  await organiser.act({ type: 'start' });
  await says(plain, 'Ann to roll');
  expect(draw().tables[0].match).toBe(null);

  await organiser.ask('tournament.setBox', { table: unfit, kind: 'plain' });
  await says(unfit, /(Bob|Cy) to roll/);
  expect(desk().notes[unfit].problem).toBe(null);
});

test('tournaments run side by side, are put away and deleted, and add up to a season', async () => {
  const { call, organiser, draw, says, score, tableCount } = await openTournaments();
  const [table] = await organiser.create(KNOCKOUT, FOUR, 1, { name: 'May' });
  const may = organiser.id;
  await organiser.act({ type: 'start' });
  await score(table, 5);

  await organiser.create(KNOCKOUT, ['ann', 'Eve'], 1, { name: 'June' });
  const june = organiser.id;
  await organiser.act({ type: 'start' });
  await organiser.typeResults();
  const champion = draw().champion.name;

  organiser.id = may;
  await organiser.ask('tournament.putAway');
  expect(tableCount()).toBe(1);
  expect(await call('tournaments.list')).toMatchObject([
    { name: 'June', phase: 'finished', champion },
    { name: 'May', phase: 'playing', champion: null },
  ]);
  await organiser.ask('tournament.carryOn');
  await says(table, 'Dot to roll');
  await organiser.typeResults();

  const season = await call('tournaments.season', { ids: [may, june] });
  expect(season.find(({ name }) => name === 'Ann').played).toBe(2);
  await organiser.ask('tournament.delete');
  expect(await call('tournaments.list')).toMatchObject([{ name: 'June' }]);
  await expect(organiser.ask('tournament.open')).rejects.toThrow('no longer stored');
});

test('restoring a backup in mid-game brings back the tournament as it was then', async () => {
  const { app, call, organiser, draw, says, score, gameAt } = await openTournaments();
  const [table] = await organiser.create(KNOCKOUT, FOUR, 1);
  await organiser.act({ type: 'start' });
  await score(table, 5);
  await expect.poll(() => draw()['match:0'].status).toBe('playing');
  const backup = await saved(app, 'backup');
  await organiser.typeResults(1);
  await score(table, 7);

  await call('records.restore', { path: backup });
  await says(table, 'Dot to roll');
  await score(table, 9);
  await says(table, 'Ann wins');
  await organiser.ask('tournament.takeResult', { table });
  expect(draw()['match:0'].sides.map(({ score }) => score)).toEqual([5, 9]);
  await says(table, /(Bob|Cy) to roll/);
  expect(gameAt(table).sheet.rows.map(({ total }) => total)).toEqual([null, null]);
});
