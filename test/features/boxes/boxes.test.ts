import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { HANDSHAKE_MS } from '../../../electron/devices/link/link.ts';
import { HOME, Pub } from './pub.ts';
import { CH340, PRINTER, UNO } from './usb.ts';

const ID = '7F3A21C9';
const connected = (label, path) => ({ box: { phase: 'connected', label, path } });

async function pubWithSnug(device = UNO) {
  const pub = await new Pub().open();
  const box = await pub.plugBox('tty0', device);
  await pub.choose(box);
  await pub.call('boxes.rename', { box: ID, name: ' The  snug ' });
  return { pub, box };
}

/** Long enough for the app to have opened anything that it was going to. */
async function twoListings(pub) {
  const before = pub.usb.listings;
  await expect.poll(() => pub.usb.listings).toBeGreaterThan(before + 1);
}

/** Starts the app, and skips the wait for an answer from the port that it opens. */
async function missHandshake(pub) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  await pub.open();
  await new Promise((resolve) => pub.table.box.link.once('sent', resolve));
  vi.advanceTimersByTime(HANDSHAKE_MS);
}

test('a box is followed by its serial number, past a printer that takes its path', async () => {
  const { pub, box } = await pubWithSnug();
  await pub.usb.unplug(box.pty);
  const printer = await pub.plugOther('tty0', PRINTER);
  await twoListings(pub);
  expect(pub.home.box).toMatchObject({
    label: 'The snug',
    trouble: expect.stringMatching(/not found/),
  });
  await pub.usb.plug(box.pty, UNO, pub.scratch.file('tty1'));
  await pub.shows('table:home', connected('The snug', box.path));

  await pub.close();
  await pub.usb.unplug(box.pty);
  await pub.open();
  await pub.shows('table:home', {
    box: { kind: 'port', trouble: expect.stringMatching(/Looking for The snug/) },
  });
  await pub.usb.plug(box.pty, UNO, pub.scratch.file('tty2'));
  await pub.shows('table:home', connected('The snug', box.path));

  pub.app.boxes.reopenPorts();
  expect(pub.home.box.phase).toBe('trouble');
  await pub.shows('table:home', connected('The snug', box.path));
  expect(printer.heard).toEqual([]);

  await sleep(500);
  const listings = pub.usb.listings;
  await sleep(1000);
  expect(pub.usb.listings, 'nothing is listed while all is well').toBe(listings);
});

test('a box with no serial number on a new path waits for one click', async () => {
  const { pub, box } = await pubWithSnug(CH340);
  await pub.usb.unplug(box.pty);
  await pub.usb.plug(box.pty, CH340, pub.scratch.file('tty1'));
  await twoListings(pub);
  expect(pub.home.box.phase).toBe('trouble');
  expect(await pub.call('boxes.ports', HOME)).toMatchObject([
    { path: box.path, label: 'CH340 board' },
  ]);
  await pub.choose(box);
  expect(pub.home.box.label).toBe('The snug');
});

test('choosing the empty old path again opens no printer, and loses no box', async () => {
  const { pub, box } = await pubWithSnug();
  const { path } = box;
  await pub.usb.unplug(box.pty);
  await pub.shows('table:home', { box: { phase: 'trouble' } });
  await pub.call('boxes.choose', { ...HOME, path });
  await twoListings(pub);
  expect(pub.table.box.port.address.usb).toMatchObject({ serial: UNO.serial });
  await pub.call('boxes.letGo', HOME);
  await pub.call('boxes.choose', { ...HOME, path });
  await twoListings(pub);
  const printer = await pub.plugOther('tty0', PRINTER);
  await pub.usb.plug(box.pty, UNO, pub.scratch.file('tty1'));
  await pub.shows('table:home', connected('The snug', box.path));
  expect(printer.heard).toEqual([]);
});

test('a lookalike on the remembered path is left alone after one try, until it goes', async () => {
  const { pub, box } = await pubWithSnug(CH340);
  await pub.close();
  await pub.usb.unplug(box.pty);
  const other = await pub.plugOther('tty0', CH340);
  await missHandshake(pub);
  await pub.shows('table:home', { box: { trouble: expect.stringContaining('left alone') } });
  expect(new Set(other.heard.splice(0))).toEqual(new Set(['$WHO*2A8C']));
  await twoListings(pub);
  expect(other.heard).toEqual([]);
  await pub.usb.unplug(other.pty);
  await twoListings(pub);
  await pub.usb.plug(box.pty, CH340);
  await pub.shows('table:home', connected('The snug', box.path));
});

test('a box with a serial number comes back after a missed handshake at start-up', async () => {
  const { pub, box } = await pubWithSnug();
  await pub.close();
  box.pty.write = () => {};
  await missHandshake(pub);
  await pub.shows('table:home', {
    box: { trouble: expect.stringMatching(/is silent|not answer/) },
  });
  delete box.pty.write;
  await pub.shows('table:home', connected('The snug', box.path));
});

test('the wired box waits for the simulated one, and is back once its game is over', async () => {
  const { pub, box } = await pubWithSnug();
  await pub.open();
  // As --simulate does.
  await pub.app.boxes.connect(pub.table, { kind: 'simulated' });
  await pub.shows('boxes', { known: [{ label: 'The snug' }] });
  await pub.call('boxes.reclaim', HOME);
  await pub.start();
  await pub.call('boxes.reclaim', HOME);
  await sleep(600);
  expect(pub.home).toMatchObject({ box: { kind: 'simulated' }, game: { result: null } });

  await pub.call('table.command', {
    ...HOME,
    command: { type: 'play', play: { type: 'abandon' } },
  });
  await pub.call('boxes.reclaim', HOME);
  await pub.shows('table:home', connected('The snug', box.path));
});

test('a resumed game finds its own box, and one scored by hand stays so', async () => {
  const { pub, box } = await pubWithSnug();
  await pub.start();
  await pub.says('Ann to roll');
  box.roll([3, 5]);
  await pub.says('Make 8');
  const wired = pub.home.game.id;
  await pub.start({ kind: 'plain' });
  await pub.says('Ann to roll');
  await pub.type(1, 2);
  await pub.says('Make 3');
  const byHand = pub.home.game.id;
  await pub.call('table.clear', HOME);
  const other = await pub.plugBox('tty1', CH340, { id: 'OTHER' });
  await pub.choose(other);

  await pub.open();
  await pub.shows('table:home', connected('Box OTHER', other.path));
  await pub.call('table.resume', { ...HOME, game: wired });
  await pub.shows('table:home', connected('The snug', box.path));
  await pub.says('Make 8');

  await pub.call('table.resume', { ...HOME, game: byHand, setAside: true });
  await pub.shows('table:home', { box: { kind: 'plain' } });
  await pub.says('Make 3');
});

test('an idle home table gives its box to another table, and does not take it back meanwhile', async () => {
  const { pub, box } = await pubWithSnug();
  pub.addTable('two', 'Table 2');
  await pub.choose(box, 'two');
  expect(pub.home.box).toMatchObject({ kind: 'none', trouble: null });
  expect(pub.view('table:two').box.label).toBe('The snug');
  expect(await pub.call('boxes.ports', HOME)).toMatchObject([
    { label: 'The snug', usedAt: 'Table 2' },
  ]);
  await expect(pub.call('boxes.connect', { box: ID })).rejects.toThrow('in use at Table 2');

  await pub.open();
  await pub.shows('boxes', { known: [{ label: 'The snug' }] });
  await sleep(600);
  expect(pub.home.box.kind).toBe('none');
});

test('the home table has its box back once a tournament closes, even after a restart', async () => {
  const { pub, box } = await pubWithSnug();
  const id = await pub.call('tournaments.create', {
    settings: { name: 'Cup', format: { kind: 'single-elimination' } },
    tables: 1,
  });
  const act = (command) => pub.call('tournament.act', { id, command });
  await act({ type: 'enter', entrants: ['Ann', 'Bob'].map((name) => ({ name, partner: null })) });
  const table = pub.app.tables.all.at(-1).id;
  await pub.call('tournament.setBox', { id, table, kind: 'none' });
  await pub.choose(box, table);
  await act({ type: 'start' });
  expect(pub.home.box.kind).toBe('none');

  await pub.open();
  await pub.shows(`table:${table}`, connected('The snug', box.path));
  await pub.call('tournament.putAway', { id });
  await pub.shows('table:home', connected('The snug', box.path));
  await pub.open();
  await pub.shows('table:home', connected('The snug', box.path));
});

test('a fresh box is not remembered, a forgotten one is closed, and names are unique', async () => {
  const { pub, box } = await pubWithSnug();
  await pub.choose(await pub.plugBox('tty1', CH340, { id: 'NEW1', setUp: 'fresh' }));
  expect(pub.home.box.label).toBe('New box');
  expect(pub.view('boxes')).toMatchObject({ known: [{ id: ID }], tables: [{ fresh: true }] });

  await pub.choose(await pub.plugBox('tty2', PRINTER, { id: 'OTHER' }));
  const rename = (name) => pub.call('boxes.rename', { box: 'OTHER', name });
  await expect(rename('the SNUG')).rejects.toThrow('Another box is called');
  await expect(rename('  ')).rejects.toThrow('cannot be empty');
  await pub.call('boxes.forget', { box: 'OTHER' });
  expect(pub.home.box.kind).toBe('none');

  await pub.open();
  await pub.shows('boxes', { known: [{ id: ID, table: null }] });
  await pub.call('boxes.connect', { box: ID });
  await pub.shows('table:home', connected('The snug', box.path));
  await pub.start();
  await expect(pub.call('boxes.forget', { box: ID })).rejects.toThrow('A game is being played');
});

test('a box that a game is on cannot be forgotten while its cable is out', async () => {
  const { pub, box } = await pubWithSnug();
  await pub.start();
  await pub.usb.unplug(box.pty);
  await pub.says('Waiting for the box');
  await expect(pub.call('boxes.forget', { box: ID })).rejects.toThrow('A game is being played');
});

test('after a game whose own box was not found, the usual box is back', async () => {
  const { pub, box } = await pubWithSnug();
  await pub.start();
  await pub.says('Ann to roll');
  box.roll([3, 5]);
  await pub.says('Make 8');
  const game = pub.home.game.id;
  await pub.call('table.clear', HOME);
  await pub.usb.unplug(box.pty);
  const other = await pub.plugBox('tty1', CH340, { id: 'OTHER' });
  await pub.choose(other);

  await pub.open();
  await pub.call('table.resume', { ...HOME, game });
  await pub.shows('table:home', {
    box: { trouble: expect.stringMatching(/Looking for The snug/) },
  });
  await pub.call('table.clear', HOME);
  await pub.call('boxes.reclaim', HOME);
  await pub.shows('table:home', connected('Box OTHER', other.path));
});

test('a box that is looked for at start-up opens no printer on its path', async () => {
  const { pub, box } = await pubWithSnug();
  await pub.close();
  await pub.usb.unplug(box.pty);
  const printer = await pub.plugOther('tty0', PRINTER);
  await pub.open();
  await twoListings(pub);
  // The start screen passes on the table's box as it is shown, which is no choice of its path.
  await pub.start({ kind: 'port', path: pub.home.box.path });
  await twoListings(pub);
  expect(pub.home.box.trouble).toMatch('Looking for The snug');
  expect(printer.heard).toEqual([]);
});

test('a box that is too small is refused by its name', async () => {
  const pub = await new Pub().open();
  const box = await pub.plugBox('ttyACM0', UNO);
  await pub.choose(box);
  await pub.call('boxes.rename', { box: box.identity.id, name: 'The Snug' });
  await expect(pub.start(undefined, { tiles: 12 })).rejects.toThrow(/^The Snug has 9 tiles/);
});
