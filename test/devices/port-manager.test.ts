import { expect, onTestFinished, test } from 'vitest';
import { PortManager } from '../../electron/devices/serial/port-manager.ts';
import { WiredBox } from '../../electron/devices/serial/wired-box.ts';
import { Pub } from '../features/boxes/pub.ts';
import { UNO } from '../features/boxes/usb.ts';

const TABLES = {
  'the home table': { playing: false, tournament: null },
  'a game at home': { playing: true, tournament: null },
  'a cup to come': { playing: false, tournament: { id: 'cup', started: false } },
  'a running cup': { playing: false, tournament: { id: 'cup', started: true } },
  'a game in a cup': { playing: true, tournament: { id: 'cup', started: true } },
  'a league to come': { playing: false, tournament: { id: 'league', started: false } },
  'a running league': { playing: false, tournament: { id: 'league', started: true } },
};

/** The holder has a box answering, and the asker has just asked for its port. */
async function contest(holder, asker, how) {
  const { path } = await new Pub().plugBox('tty0', UNO);
  const ports = new PortManager();
  const held = new WiredBox(ports.lendChosen({ name: holder, ...TABLES[holder] }, path));
  onTestFinished(() => held.close());
  await expect.poll(() => held.reading && held.port.address.usb).toBeTruthy();

  const table = { name: asker, ...TABLES[asker] };
  const asking = new WiredBox(
    how === 'chooses'
      ? ports.lendChosen(table, path)
      : ports.lendRemembered(table, held.port.address),
  );
  onTestFinished(() => asking.close());
  return { held, asking, inUseAt: (name) => `${path} is in use at ${name}.` };
}

test.each([
  ['the home table', 'a cup to come', 'chooses'],
  ['the home table', 'a cup to come', 'remembers'],
  ['the home table', 'a running cup', 'remembers'],
  ['a cup to come', 'a league to come', 'chooses'],
  ['a cup to come', 'a running league', 'remembers'],
])('%s gives its port up to %s that %s it', async (holder, asker, how) => {
  const { held, asking, inUseAt } = await contest(holder, asker, how);
  await expect.poll(() => held.view.trouble).toBe(inUseAt(asker));
  await expect.poll(() => asking.view.phase).toBe('connected');
});

test.each([
  ['a game at home', 'a running cup', 'chooses'],
  ['a game in a cup', 'a running league', 'chooses'],
  ['a running cup', 'a running league', 'chooses'],
  ['a cup to come', 'a cup to come', 'chooses'],
  ['a cup to come', 'a league to come', 'remembers'],
  ['a cup to come', 'the home table', 'chooses'],
  ['a running cup', 'a game at home', 'remembers'],
])('%s keeps its port from %s that %s it, until it lets go', async (holder, asker, how) => {
  const { held, asking, inUseAt } = await contest(holder, asker, how);
  const interruptions = [];
  held.link.on('status', ({ phase }) => phase === 'connected' || interruptions.push(phase));
  await expect.poll(() => asking.view.trouble).toBe(inUseAt(holder));
  expect([held.view.phase, interruptions]).toEqual(['connected', []]);

  await held.close();
  await expect.poll(() => asking.view.phase).toBe('connected');
});

test('choosing a port that is kept is refused, with the name of its holder', async () => {
  const pub = new Pub();
  const box = await pub.plugBox('tty0', UNO);
  const ports = new PortManager();
  const [cup, home] = ['a running cup', 'the home table'].map((name) => ({
    name,
    ...TABLES[name],
  }));
  const held = new WiredBox(ports.lendChosen(cup, box.path));
  onTestFinished(() => held.close());
  await expect.poll(() => held.view.phase).toBe('connected');
  expect(() => ports.requireFree(box.path, home)).toThrow('is in use at a running cup');
  await held.close();
  expect(ports.whoBlocks(box.path, home)).toBeNull();
});

test('a borrower that is no table keeps its port from a running tournament until it is done', async () => {
  const box = await new Pub().plugBox('tty0', UNO);
  const ports = new PortManager();
  const cup = { name: 'Table 1', ...TABLES['a running cup'] };
  const loan = ports.lendChosen({ name: 'a check' }, box.path);
  const wire = await loan.dial({ onBytes() {}, onLost() {} });
  expect(() => ports.requireFree(box.path, cup)).toThrow('is in use at a check');
  await wire.close();
  loan.end();
  expect(ports.whoBlocks(box.path, cup)).toBeNull();
});
