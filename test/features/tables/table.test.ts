import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../electron/core/game/dice.ts';
import { PRESETS } from '../../../electron/core/game/rules.ts';
import { StoreError } from '../../../electron/database/store-error.ts';
import { SimulatorBox } from '../../../electron/devices/simulated/simulator-box.ts';
import { cuesFor } from '../../../electron/features/tables/views/cues.ts';
import { latestLog } from '../../../electron/features/tables/views/log.ts';
import { atHome, HOME } from '../../support/at-home.ts';
import { loneTable } from '../../support/lone-table.ts';

/** A table whose disk the test can hold up or break. */
async function openTable() {
  const disk = { events: [], before: async () => {} };
  const { table, gameOf } = loneTable(async ({ from, events }) => {
    await disk.before();
    disk.events.splice(from, Infinity, ...events);
  });
  const heard = { views: [table.view], cues: [] };
  table.on('change', (view, said) => {
    heard.cues.push(...cuesFor(heard.views.at(-1), view, said, table.viewer.nameOf));
    heard.views.push(view);
  });
  await table.connect(new SimulatorBox(seededRandom(1)));
  table.start(gameOf(PRESETS.standard, [{ name: 'Ann' }, { name: 'Bob' }]));
  const sentence = () => heard.views.at(-1).board?.prompt.text;
  const says = (text) => expect.poll(sentence).toBe(text);
  return { table, disk, heard, sentence, says, box: table.box.simulator.box };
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
  await says('Make 8: 3 more');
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
  expect(sentence()).not.toMatch(/Make/);

  table.recorder.playOn();
  expect(sentence()).toBe('Make 2');
  box.flip(2);
  box.roll([1, 2]);
  await says('Make 3');

  disk.before = async () => {};
  await expect.poll(() => table.view.unsaved).toBeNull();
  const plays = disk.events.filter(({ type }) => type !== 'seen').map(({ type }) => type);
  expect(plays).toEqual(['roll', 'move', 'roll', 'move', 'roll']);
});

test('the caller drops what it had to say when a roll is taken back, and the log strikes it out', async () => {
  const { box, table, heard, says } = await openTable();
  await says('Ann to roll');
  box.roll([3, 5]);
  await says('Make 8');
  table.command({ type: 'not-a-roll' });
  await says('Ann to roll');
  expect(heard.cues).toEqual([
    { sound: 'roll', speech: '8' },
    { sound: 'undo', hush: true },
  ]);
  expect(latestLog(table.shown, table.viewer.nameOf, 10)).toMatchObject([
    { text: 'Undone: Ann’s roll of 3 + 5' },
    { text: 'Ann rolls 3 + 5', undone: true, step: null },
  ]);
});

test('a game on the simulated box cannot become a real one', async () => {
  const { call, start } = await atHome();
  await start(['Ann', 'Bob'], { box: { kind: 'simulated' } });
  await expect(call('table.connect', { ...HOME, box: { kind: 'plain' } })).rejects.toThrow(
    /cannot move/,
  );
});

test('another box on the same port is not listened to until it is chosen', async () => {
  const { call, table, start, plugIn, says } = await atHome();
  const first = await plugIn({ id: 'ONE' });
  const box = { kind: 'port', path: first.path };
  await start(['Ann', 'Bob'], { box });
  await says('Ann to roll');
  await expect(start(['Ann', 'Bob'], { box, rules: PRESETS.twelve })).rejects.toThrow(
    /ONE has 9 tiles, and these rules need 12/,
  );

  await first.unplug();
  const second = await plugIn({ id: 'TWO' });
  await expect
    .poll(() => table.view.box.trouble)
    .toMatch(/This is Box TWO, and the game is on Box ONE/);
  second.roll([6, 6]);
  await expect.poll(() => table.box.reading.dice.roll?.number).toBe(1);
  await call('table.connect', { ...HOME, box });
  await says('Ann to roll');
  second.roll([3, 5]);
  await says('Make 8');
});

test.each([
  [[8, 4], 'Ann to roll'],
  [[8], 'Make 12: 4 more'],
  [[8, 9], 'Make 12'],
])('going on by hand keeps what is legal of the flips %j', async (tiles, sentence) => {
  const { call, table, start, plugIn, says } = await atHome();
  const box = await plugIn();
  await start(['Ann', 'Bob'], { box: { kind: 'port', path: box.path } });
  await says('Ann to roll');
  box.roll([6, 6]);
  box.flipAll(...tiles);
  await expect.poll(() => table.view.board.tiles.open.length).toBe(9 - tiles.length);
  await box.unplug();
  await says('Waiting for the box');
  await call('table.connect', { ...HOME, box: { kind: 'plain' } });
  await says(sentence);
});
