// Which tournaments stay open, and whose their games are.
import { expect, test } from 'vitest';
import { openHall } from './hall.ts';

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
