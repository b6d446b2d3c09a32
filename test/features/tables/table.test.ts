import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { seededRandom } from '../../../electron/core/game/dice.ts';
import { PRESETS } from '../../../electron/core/game/rules.ts';
import { StoreError } from '../../../electron/database/store-error.ts';
import { Table } from '../../../electron/features/tables/table.ts';
import { cuesFor } from '../../../electron/features/tables/views/cues.ts';
import { latestLog } from '../../../electron/features/tables/views/log.ts';
import { PtyBox } from '../../support/pty-box.ts';
import { scratchFolder } from '../../support/scratch.ts';

const setupOf = (rules = PRESETS.standard) => ({
  rules,
  seats: [{ name: 'Ann' }, { name: 'Bob' }],
});

/** A table whose disk the test can hold up or break. */
async function openTable(choice = { kind: 'simulated' }) {
  const disk = { events: [], before: async () => {} };
  const append = async ({ from, events }) => {
    await disk.before();
    disk.events.splice(from, Infinity, ...events);
  };
  const table = new Table({ id: 't', name: 'Table', journal: { append }, random: seededRandom(1) });
  const heard = { views: [table.view], cues: [] };
  table.on('change', (view, calls) => {
    heard.cues.push(...cuesFor(heard.views.at(-1), view, calls));
    heard.views.push(view);
  });
  onTestFinished(() => table.close());
  await table.connect(choice);
  table.start(setupOf());
  const sentence = () => heard.views.at(-1).board?.prompt.text;
  const says = (text) => expect.poll(sentence).toBe(text);
  return { table, disk, heard, sentence, says, box: table.box.rig?.box };
}

test('a roll is not shown until it is on disk, and a tile is shown at once', async () => {
  const { box, disk, heard, sentence, says } = await openTable();
  await says('Ann to roll');
  const commit = Promise.withResolvers();
  disk.before = () => commit.promise;
  box.roll([3, 5]);
  box.flip(5);
  await setImmediate();
  expect(sentence()).toBe('Ann is rolling…');
  expect(heard.views.at(-1).board.tiles.open).not.toContain(5);
  commit.resolve();
  await says('Shut 8: 3 more');
  expect(disk.events.at(-1)).toEqual({ type: 'roll', dice: [3, 5] });
});

test('a failed write is shown, holds play back, and loses nothing once the disk is mended', async () => {
  const { box, disk, table, sentence, says } = await openTable();
  await says('Ann to roll');
  disk.before = () => Promise.reject(new StoreError('full', 'The disk is full.'));
  box.roll([3, 5]);
  await expect
    .poll(() => table.view.unsaved)
    .toEqual({ message: 'The disk is full.', playingOn: false, retrying: true });
  box.flip(8);
  box.roll([1, 1]);
  await setImmediate();
  expect(sentence()).not.toMatch(/Shut/);

  table.recorder.playOn();
  expect(sentence()).toBe('Shut 2');
  box.flip(2);
  box.roll([1, 2]);
  await says('Shut 3');

  disk.before = async () => {};
  await expect.poll(() => table.view.unsaved).toBeNull();
  const plays = disk.events.filter(({ type }) => type !== 'seen').map(({ type }) => type);
  expect(plays).toEqual(['roll', 'move', 'roll', 'move', 'roll']);
});

test('the caller drops what it had to say when a roll is taken back, and the log strikes it out', async () => {
  const { box, table, heard, says } = await openTable();
  await says('Ann to roll');
  box.roll([3, 5]);
  await says('Shut 8');
  table.command({ type: 'not-a-roll' });
  await says('Ann to roll');
  expect(heard.cues).toEqual([
    { sound: 'roll', speech: '8' },
    { sound: 'undo', hush: true },
  ]);
  expect(latestLog(table.shown.latest, 10)).toMatchObject([
    { text: 'Undone: Ann’s roll of 3 + 5' },
    { text: 'Ann rolls 3 + 5', undone: true, step: null },
  ]);
});

test('a game on the simulated box cannot become a real one', async () => {
  const { table } = await openTable();
  await expect(table.connect({ kind: 'plain' })).rejects.toThrow(/cannot move/);
});

test('another box on the same port is not listened to until it is chosen', async () => {
  const scratch = scratchFolder();
  const path = scratch.file('tty');
  const [first, second] = [new PtyBox(path, { id: 'ONE' }), new PtyBox(path, { id: 'TWO' })];
  onTestFinished(async () => {
    await Promise.all([first.stop(), second.stop()]);
    scratch.remove();
  });
  await first.plug();
  const { table, says } = await openTable({ kind: 'port', path });
  await says('Ann to roll');
  expect(() => table.start(setupOf(PRESETS.twelve))).toThrow(
    /ONE has 9 tiles, and these rules need 12/,
  );

  await first.unplug();
  await second.plug();
  await expect
    .poll(() => table.view.box.trouble)
    .toMatch(/This is box TWO, and the game is on box ONE/);
  second.roll([6, 6]);
  await expect.poll(() => table.box.reading.state.roll?.number).toBe(1);
  await table.connect({ kind: 'port', path });
  await says('Ann to roll');
  second.roll([3, 5]);
  await says('Shut 8');
});

test.each([
  [[8, 4], 'Ann to roll'],
  [[8], 'Shut 12: 4 more'],
  [[8, 9], 'Shut 12'],
])('going on by hand keeps what is legal of the flips %j', async (tiles, sentence) => {
  const scratch = scratchFolder();
  const box = await new PtyBox(scratch.file('tty')).plug();
  onTestFinished(() => box.stop().then(scratch.remove));
  const { table, says } = await openTable({ kind: 'port', path: box.path });
  await says('Ann to roll');
  box.roll([6, 6]);
  box.flipAll(...tiles);
  await expect.poll(() => table.view.board.tiles.open.length).toBe(9 - tiles.length);
  await box.unplug();
  await says('Waiting for the box');
  await table.connect({ kind: 'plain' });
  await says(sentence);
});
