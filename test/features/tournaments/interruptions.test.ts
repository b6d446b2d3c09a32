// What the organiser does while games are on, and tournaments that are put away.
import { expect, test } from 'vitest';
import { STANDARD } from '../../../electron/core/game/rules.ts';
import { Pub } from '../boxes/pub.ts';
import { PRINTER, UNO } from '../boxes/usb.ts';
import { Organiser } from '../../support/tournament-night.ts';
import { openHall, plugIn } from './open-tournaments.ts';

const KNOCKOUT = { kind: 'single-elimination' };
const FOUR = ['Ann', 'Bob', 'Cy', 'Dot'];

test('a result that is still showing is entered before its game is taken away', async () => {
  const { night, draw, score } = await openHall();
  const interruptions = [
    () => night.act({ type: 'withdraw', entrant: 1 }),
    () => night.act({ type: 'take-off', match: 0 }),
    ([table]) => night.act({ type: 'close-table', table }),
    ([table]) => night.act({ type: 'remove-table', table }),
    ([, , table]) => night.act({ type: 'send', match: 0, table }),
    () => night.ask('tournament.putAway').then(() => night.ask('tournament.open')),
  ];
  for (const interrupt of interruptions) {
    const tables = await night.create(KNOCKOUT, FOUR, 3);
    await night.act({ type: 'start' });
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
  const { night, draw, score, says, reopen } = await openHall();
  const [table] = await night.create({ kind: 'heats', size: 5 }, [...FOUR, 'Eve'], 1);
  await night.act({ type: 'start' });
  const [, second, , withdrawn, absent] = draw().tables[0].match.toThrow;
  await score(table, 9);
  await expect.poll(() => draw()['match:0'].status).toBe('playing');
  await night.act({ type: 'withdraw', entrant: withdrawn.entrant });
  await night.act({ type: 'walkover', match: 0, absent: [absent.entrant] });
  await night.act({ type: 'reinstate', entrant: withdrawn.entrant });
  await night.act({ type: 'walkover', match: 0, absent: [] });
  await reopen();
  await says(table, `${second.name} to roll`);
  await score(table, 4);
  await score(table, 12);
  await says(table, /wins/);
  await night.ask('tournament.takeResult', { table });
  expect(draw()['match:0'].toThrow).toEqual(expect.arrayContaining([withdrawn, absent]));
  await night.typeResults(1);
  expect(draw()['match:0'].sides.map(({ score }) => score)).not.toContain(null);
});

test("a tournament's table takes no game but the draw's", async () => {
  const { venue, call, night, says } = await openHall();
  const [table] = await night.create(KNOCKOUT, FOUR, 1);
  await night.act({ type: 'start' });
  const requests = {
    'table.clear': {},
    'table.rematch': {},
    'table.start': { rules: STANDARD, seats: [{ name: 'Zed' }] },
    'table.resume': { game: venue.table(table).live.header.id },
  };
  for (const [name, input] of Object.entries(requests)) {
    await expect(call(name, { table, ...input })).rejects.toThrow("a tournament's table");
  }
  await says(table, 'Ann to roll');
});

test('one that is put away takes no box when looked at, and no roll made meanwhile', async () => {
  const { venue, call, view, night, draw, desk, says } = await openHall();
  const box = await plugIn('AAAA0001');
  const [table] = await night.create(KNOCKOUT, FOUR, 1);
  await night.wire(table, box.path);
  await night.act({ type: 'start' });
  await says(table, 'Ann to roll');
  box.roll([4, 4]);
  box.flip(8);
  box.roll([3, 2]);
  await says(table, 'Shut 5');
  await night.ask('tournament.putAway');
  box.roll([1, 2]);

  await call('boxes.choose', { table: 'home', path: box.path });
  await night.ask('tournament.open');
  await night.act({ type: 'edit-entrant', entrant: 2, name: 'Bobby' });
  expect([draw().phase, desk().putAway, venue.tables.length]).toEqual(['playing', true, 1]);
  expect(view('table:home').box.kind).toBe('port');
  expect(await call('tournaments.list')).toMatchObject([{ activeAt: null }]);

  await night.ask('tournament.carryOn');
  await expect.poll(() => view(`table:${table}`).box.phase).toBe('connected');
  await says(table, 'Shut 5');
  box.flip(5);
  await says(table, 'Ann to roll');
  const { events } = await venue.storage.store.loadGame(venue.table(table).live.header.id);
  expect(events).toContainEqual({ type: 'left-box' });
  expect(new Set(events.flatMap(({ box }) => box ?? []))).toEqual(new Set(['AAAA0001']));
  expect(await call('tournaments.list')).toMatchObject([{ activeAt: expect.any(Number) }]);
});

test('after a restart, a stranger on the stored path is left alone and the box is found', async () => {
  const pub = await new Pub().open();
  const night = new Organiser(pub.call.bind(pub), pub.view.bind(pub));
  const box = await pub.plugBox('ttyACM0', UNO);
  const [table] = await night.create(KNOCKOUT, FOUR, 1);
  await pub.choose(box, table);
  await night.act({ type: 'start' });
  await pub.venue.close();
  pub.venue = null;

  await pub.usb.unplug(box.pty);
  const printer = await pub.plugOther('ttyACM0', PRINTER);
  await pub.open();
  await pub.shows(`desk:${night.id}`, {
    notes: { [table]: { problem: expect.stringContaining('Its box was not found') } },
  });
  const path = pub.scratch.file('ttyACM1');
  await pub.usb.plug(box.pty, UNO, path);
  await pub.shows(`table:${table}`, { box: { phase: 'connected', path } });
  await pub.shows(`desk:${night.id}`, { notes: { [table]: { problem: null } } });
  expect(printer.heard).toEqual([]);
});

test('the queue passes over an unplugged box until it is back', async () => {
  const { night, draw, says } = await openHall();
  const box = await plugIn('AAAA0001');
  const [table] = await night.create(KNOCKOUT, FOUR, 1);
  await night.wire(table, box.path);
  await night.act({ type: 'start' });
  await says(table, 'Ann to roll');
  await box.unplug();
  await expect.poll(() => draw().tables[0].boxDown).toBe(true);
  await night.typeResults(1);
  expect(draw().tables[0].match).toBe(null);
  await box.plug();
  await says(table, /(Bob|Cy) to roll/);
});
