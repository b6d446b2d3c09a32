// Tournaments while a backup is being restored.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { Refusal } from '../../../electron/core/game/refusal.ts';
import { FOUR, history, KNOCKOUT, openTournaments, saved } from './open-tournaments.ts';

const BUSY = 'The data is being restored. Try again in a moment.';

test('commands are refused during a restore, and leave nothing in the restored data', async () => {
  const { app, call, view, organiser } = await openTournaments();
  const path = await saved(app, 'backup');
  await organiser.create(KNOCKOUT, FOUR, 1);

  const before = organiser.enter(['Eve']);
  await sleep(0);
  let done = false;
  const restoring = call('records.restore', { path }).finally(() => (done = true));
  await expect
    .poll(() => app.dispatch('tournament.carryOn', { id: organiser.id }), { interval: 1 })
    .toMatchObject({ message: BUSY });
  await expect(organiser.create(KNOCKOUT, FOUR, 1)).rejects.toThrow(BUSY);
  for (let n = 0; !done; n++) {
    await expect(organiser.enter([`Late ${n}`])).rejects.toThrow(/being restored|no longer stored/);
    await sleep(0);
  }
  await Promise.all([before, restoring]);
  expect([await call('tournaments.list'), view('tournaments').open]).toEqual([[], []]);
});

test('a restore is over only once its tournament is back at its tables', async () => {
  const { app, call, organiser, draw, gameAt, score } = await openTournaments();
  const [table] = await organiser.create(KNOCKOUT, FOUR, 1);
  await organiser.act({ type: 'start' });
  const path = await saved(app, 'backup');

  await score(table, 10);
  await call('records.restore', { path });
  expect(draw().tables[0].match.status).toBe('called');
  await organiser.ask('tournament.open');
  await expect.poll(() => gameAt(table)).toMatchObject({ undo: null });
  expect(await history(app)).toEqual([]);
});

test('a match that ends while a bad backup is being checked is followed by the next', async () => {
  const { app, call, organiser, desk, says, score } = await openTournaments();
  const [table] = await organiser.create(KNOCKOUT, FOUR, 1);
  await organiser.act({ type: 'start' });
  await score(table, 10);
  await score(table, 20);
  await says(table, 'Ann wins');

  vi.spyOn(app.app.storage, 'restore').mockImplementation(async () => {
    // A result enters itself after ten seconds.
    await sleep(10_500);
    throw new Refusal('That is no backup.');
  });
  await expect(call('records.restore', { path: 'bad.db' })).rejects.toThrow('no backup');
  await says(table, 'Cy to roll');
  expect(desk().notes[table].problem).toBeNull();
}, 30_000);
