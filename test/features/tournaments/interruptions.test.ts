// What the organiser does while games are on, and tournaments that are put away.
import { expect, onTestFinished, test, vi } from 'vitest';
import { STANDARD } from '../../../electron/core/game/rules.ts';
import { Pty } from '../../support/pty.ts';
import { PtyBox } from '../../support/pty-box.ts';
import { PRINTER, UNO, Usb } from '../boxes/usb.ts';
import { FOUR, KNOCKOUT, history, openTournaments } from './open-tournaments.ts';

test('a result that is still showing is entered before its game is taken away', async () => {
  const { organiser, draw, score } = await openTournaments();
  const interruptions = [
    () => organiser.act({ type: 'withdraw', entrant: 1 }),
    () => organiser.act({ type: 'take-off', match: 0 }),
    ([table]) => organiser.act({ type: 'close-table', table }),
    ([table]) => organiser.act({ type: 'remove-table', table }),
    ([, , table]) => organiser.act({ type: 'send', match: 0, table }),
    () => organiser.ask('tournament.putAway').then(() => organiser.ask('tournament.open')),
  ];
  for (const interrupt of interruptions) {
    const tables = await organiser.create(KNOCKOUT, FOUR, 3);
    await organiser.act({ type: 'start' });
    await score(tables[0], 5);
    await score(tables[0], 9);
    await interrupt(tables);
    expect(draw()['match:0'].sides).toMatchObject([
      { name: 'Ann', score: 5, result: 'won' },
      { name: 'Dot', score: 9, result: 'lost' },
    ]);
  }
});

test('one who is brought back during a heat throws after it', async () => {
  const { organiser, draw, says, score, restart } = await openTournaments();
  const [table] = await organiser.create({ kind: 'heats', size: 5 }, [...FOUR, 'Eve'], 1);
  await organiser.act({ type: 'start' });
  const [, second, , withdrawn, absent] = draw().tables[0].match.toThrow;
  await score(table, 9);
  await expect.poll(() => draw()['match:0'].status).toBe('playing');
  await organiser.act({ type: 'withdraw', entrant: withdrawn.entrant });
  await organiser.act({ type: 'walkover', match: 0, absent: [absent.entrant] });
  await organiser.act({ type: 'reinstate', entrant: withdrawn.entrant });
  await organiser.act({ type: 'walkover', match: 0, absent: [] });
  await restart();
  await says(table, `${second.name} to roll`);
  await score(table, 4);
  await score(table, 12);
  await says(table, /wins/);
  await organiser.ask('tournament.takeResult', { table });
  expect(draw()['match:0'].toThrow).toEqual(expect.arrayContaining([withdrawn, absent]));
  await organiser.typeResults(1);
  expect(draw()['match:0'].sides.map(({ score }) => score)).not.toContain(null);
});

test("a tournament's table takes no game but the draw's", async () => {
  const { call, organiser, says, gameAt } = await openTournaments();
  const [table] = await organiser.create(KNOCKOUT, FOUR, 1);
  await organiser.act({ type: 'start' });
  const requests = {
    'table.clear': {},
    'table.rematch': {},
    'table.start': { rules: STANDARD, seats: [{ name: 'Zed' }] },
    'table.resume': { game: gameAt(table).id },
  };
  for (const [name, input] of Object.entries(requests)) {
    await expect(call(name, { table, ...input })).rejects.toThrow("a tournament's table");
  }
  await says(table, 'Ann to roll');
});

test('one that is put away takes no box when looked at, and no roll made meanwhile', async () => {
  const { app, call, view, organiser, draw, desk, says, tableCount, gameAt, restart, plugIn } =
    await openTournaments();
  const box = await plugIn('AAAA0001');
  const [table] = await organiser.create(KNOCKOUT, FOUR, 1);
  await organiser.wire(table, box.path);
  await organiser.act({ type: 'start' });
  await says(table, 'Ann to roll');
  box.roll([4, 4]);
  box.flip(8);
  box.roll([3, 2]);
  await says(table, 'Make 5');
  await organiser.ask('tournament.putAway');
  box.roll([1, 2]);

  await call('boxes.choose', { table: 'home', path: box.path });
  await organiser.ask('tournament.open');
  await organiser.act({ type: 'edit-entrant', entrant: 2, name: 'Bobby' });
  expect([draw().phase, desk().putAway, tableCount()]).toEqual(['playing', true, 1]);
  expect(view('table:home').box.kind).toBe('port');
  expect(view('tournaments').open).toMatchObject([{ putAway: true }]);

  await organiser.ask('tournament.carryOn');
  await expect.poll(() => view(`table:${table}`).box.phase).toBe('connected');
  await says(table, 'Make 5');
  box.flip(5);
  await says(table, 'Ann to roll');
  const { events } = await app.app.storage.writer.loadGame(gameAt(table).id);
  expect(events).toContainEqual({ type: 'left-box' });
  expect(new Set(events.flatMap(({ box }) => box ?? []))).toEqual(new Set(['AAAA0001']));
  await restart();
  expect(desk().putAway).toBe(false);
});

test('after a restart, a stranger on the stored path is left alone and the box is found', async () => {
  const { app, view, organiser, desk, restart } = await openTournaments();
  const usb = new Usb(app.scratch.file('usb'));
  vi.stubEnv('PATH', usb.PATH);
  const box = new PtyBox(app.scratch.file('ttyACM0'));
  const printer = new Pty(box.path);
  const heard = [];
  printer.onLine = (line) => heard.push(line);
  onTestFinished(async () => {
    await Promise.all([box.stop(), printer.unplug()]);
    vi.unstubAllEnvs();
  });
  await usb.plug(box.pty, UNO);
  const [table] = await organiser.create(KNOCKOUT, FOUR, 1);
  await organiser.wire(table, box.path);
  await expect.poll(() => view(`table:${table}`).box.phase).toBe('connected');
  await expect.poll(() => app.app.tables.get(table).box.port.address.usb).not.toBeNull();
  await organiser.act({ type: 'start' });

  await restart(async () => {
    await usb.unplug(box.pty);
    await usb.plug(printer, PRINTER);
  });
  await expect.poll(() => view(`table:${table}`).box.trouble).toMatch('Looking for Box 7F3A21C9');
  const path = app.scratch.file('ttyACM1');
  await usb.plug(box.pty, UNO, path);
  await expect.poll(() => view(`table:${table}`).box).toMatchObject({ phase: 'connected', path });
  await expect.poll(() => desk().notes[table].problem).toBe(null);
  expect(heard).toEqual([]);
});

test('the queue passes over an unplugged box until it is back', async () => {
  const { organiser, draw, says, plugIn } = await openTournaments();
  const box = await plugIn('AAAA0001');
  const [table] = await organiser.create(KNOCKOUT, FOUR, 1);
  await organiser.wire(table, box.path);
  await organiser.act({ type: 'start' });
  await says(table, 'Ann to roll');
  await box.unplug();
  await expect.poll(() => draw().tables[0].boxDown).toBe(true);
  await organiser.typeResults(1);
  expect(draw().tables[0].match).toBe(null);
  await box.plug();
  await says(table, /(Bob|Cy) to roll/);
});

test('a wiped game does not come back when the start is undone and made again', async () => {
  const { app, organiser, says, play, gameAt } = await openTournaments();
  const [table] = await organiser.create(KNOCKOUT, FOUR, 1);
  await organiser.act({ type: 'start' });
  const wiped = await play(table, 10, 20);
  await organiser.act({ type: 'replay', match: 0, undo: [0, 1, 2] });
  await organiser.act({ type: 'undo-start' });
  await organiser.act({ type: 'start' });

  await says(table, 'Ann to roll');
  expect(gameAt(table).id).not.toBe(wiped);
  expect(await history(app)).toEqual(['Ann 10, Dot 20 (Annulled)']);
});
