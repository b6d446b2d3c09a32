// What an open tournament holds on to: its view, its games and its search for a box.
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BoxBook } from '../../../electron/features/tournaments/table-boxes.ts';
import { openHall, plugIn } from './open-tournaments.ts';

const KNOCKOUT = { kind: 'single-elimination' };
const FOUR = ['Ann', 'Bob', 'Cy', 'Dot'];

test('of those that are only looked at, the last three stay open, and the one on the TV', async () => {
  const { venue, call, night, view } = await openHall();
  const old = [];
  while (old.length < 6) {
    await night.create(KNOCKOUT, FOUR, 1);
    await night.ask('tournament.putAway');
    old.push(night.id);
  }
  await night.create(KNOCKOUT, FOUR, 1);
  const open = () => old.flatMap((id, index) => (view(`draw:${id}`) ? index : []));

  await call('tournament.showOnTv', { id: old[0] });
  for (const index of [1, 2, 3, 1, 4, 5]) await call('tournament.open', { id: old[index] });
  expect(open()).toEqual([0, 1, 4, 5]);
  expect([view(`desk:${night.id}`).putAway, venue.tables.length]).toEqual([false, 2]);

  const command = { type: 'edit-entrant', entrant: 2, name: 'Bobby' };
  await call('tournament.act', { id: old[2], command });
  expect(view(`draw:${old[2]}`).entrants[1].name).toBe('Bobby');
  expect(open()).toEqual([0, 2, 4, 5]);
});

test("a tournament's game comes to the home table only once the tournament is deleted", async () => {
  const { call, night, view, score, says } = await openHall();
  const [table] = await night.create(KNOCKOUT, FOUR, 1);
  await night.act({ type: 'start' });
  await score(table, 5);
  await says(table, 'Dot to roll');
  const game = view(`table:${table}`).game.id;
  await night.ask('tournament.putAway');
  const refusal = 'part of The Oak Winter Cup';
  await expect(call('table.resume', { table: 'home', game })).rejects.toThrow(refusal);
  await expect(call('games.abandon', { game })).rejects.toThrow(refusal);

  await night.ask('tournament.delete');
  expect(await call('games.unfinished')).toMatchObject([{ id: game }]);
  await call('table.resume', { table: 'home', game });
  await says('home', 'Dot to roll');
  expect(view('table:home').game.tournament).toBeNull();
  await call('table.clear', { table: 'home' });
  await call('games.abandon', { game });
  expect((await call('records.game', { game })).marks).toContain('Abandoned');
});

test('the search for a missing box slows after half a minute', async () => {
  const { night, desk } = await openHall();
  const box = await plugIn('AAAA0001');
  const [table] = await night.create(KNOCKOUT, FOUR, 1);
  await night.wire(table, box.path);
  await night.ask('tournament.putAway');
  await box.unplug();

  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => vi.useRealTimers());
  await night.ask('tournament.carryOn');
  expect(desk().notes[table].problem).toMatch('Its box was not found');
  const find = vi.spyOn(BoxBook.prototype, 'find');
  onTestFinished(() => find.mockRestore());
  async function looksIn(seconds) {
    find.mockClear();
    for (let step = 0; step < seconds * 2; step++) {
      vi.advanceTimersByTime(500);
      await find.mock.results.at(-1)?.value;
      await setImmediate();
      await setImmediate();
    }
    return find.mock.calls.length;
  }
  expect([await looksIn(30), await looksIn(30)]).toEqual([60, 12]);
});
