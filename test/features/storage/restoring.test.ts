import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { historyIds, scores } from '../../database/stores.ts';
import { atHome } from '../../support/at-home.ts';

test('a restore clears the tables and loses nothing, and a bad file leaves play as it was', async () => {
  const { call, database, table, scratch, start, play, says, remembered, saveAs, exported } =
    await atHome();
  const early = await start(['Ann', 'Bob']);
  await play(9, 3);
  expect(await call('records.save', { format: 'backup' })).toBeNull();
  expect(await exported('csv')).toContain(early);
  const backup = await saveAs('backup');

  const late = await start(['Cy', 'Dee', 'Eve']);
  await play(12);
  writeFileSync(scratch.file('empty.db'), '');
  for (const name of ['saved.csv', 'empty.db', 'missing.db']) {
    await expect(call('records.restore', { path: scratch.file(name) })).rejects.toThrow('Choose');
    await says('Dee to roll');
  }

  // This turn is still on its way to the disk.
  table.command({ type: 'play', play: { type: 'score', score: 5 } });
  const setAside = await call('records.restore', { path: backup });
  expect(table.view).toMatchObject({ game: null, unsaved: null });
  expect(remembered()).toEqual(['Ann', 'Bob']);
  expect(await historyIds(database)).toEqual([early]);

  await call('records.restore', { path: setAside });
  expect((await database.writer.loadGame(late)).events).toEqual(scores(12, 5));
});

test('after a restore, a game goes to whoever has that name in the backup', async () => {
  const { call, start, play, seated, everybody, idOf, leaders, saveAs } = await atHome();
  await start(['Ann', 'Bob']);
  await play(3, 9);
  const path = await saveAs('backup');
  await call('players.rename', { player: await idOf('Ann'), name: 'Anne' });
  await start(['Ann', 'Cy']);
  await play(3, 9);
  const cy = await idOf('Cy');

  await call('records.restore', { path });
  // A window that was filled in before the restore still has the id of someone who has gone.
  await start(['Dee', { id: cy, name: 'Cy' }, 'Ann']);
  expect(seated()).toEqual(['Dee', 'Cy', 'Ann']);
  await play(9, 8, 2);
  expect(await everybody()).toEqual(['Ann', 'Bob', 'Cy', 'Dee']);
  expect((await leaders())[0]).toBe('Ann 2/2');
});
