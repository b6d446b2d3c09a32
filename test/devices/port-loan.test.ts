import { expect, onTestFinished, test, vi } from 'vitest';
import { handshakeTrouble, versionTrouble } from '../../electron/devices/link/link-trouble.ts';
import { restAfter } from '../../electron/devices/serial/port-address.ts';
import { PortManager } from '../../electron/devices/serial/port-manager.ts';
import { Pub } from '../features/boxes/pub.ts';
import { CH340 } from '../features/boxes/usb.ts';

const SILENT = handshakeTrouble('The port', false);
const TABLE = { name: 'Main table', playing: false, tournament: null };

/** `opens` makes one try, after one that ended in the given trouble. */
async function follow(device) {
  const pub = new Pub();
  const { pty } = await pub.plugOther('tty0', device ?? CH340);
  if (!device) vi.stubEnv('PATH', '');
  const port = new PortManager().lendChosen(TABLE, pty.path);
  const opens = async (trouble?) => {
    const wire = await port.dial({ onBytes() {}, onLost() {} }, trouble).catch(() => null);
    await wire?.close();
    return wire !== null;
  };
  await opens();
  if (device) await expect.poll(() => port.address.usb).not.toBeNull();
  return { port, opens };
}

test('a click gives a lookalike one more try', async () => {
  const { port, opens } = await follow(CH340);
  expect(await opens(SILENT)).toBe(false);
  port.trustPath();
  expect(await opens(SILENT)).toBe(true);
  await expect.poll(() => port.address.usb).not.toBeNull();
  expect(await opens(SILENT)).toBe(false);
});

test('a silent device in the socket of a CH340 box is left alone, as Windows lists it', async () => {
  const { opens } = await follow({ ...CH340, serial: '5&2A9B1C3D&0&2' });
  expect(await opens(SILENT)).toBe(false);
});

test('a remembered port that was not USB is not the USB device on its path', async () => {
  const { pty } = await new Pub().plugOther('tty0', CH340);
  const port = new PortManager().lendRemembered(TABLE, { path: pty.path, usb: null });
  await expect(port.dial({ onBytes() {}, onLost() {} })).rejects.toThrow('was not found');
});

test('an unlisted path is tried without end, but ever more rarely for another version', async () => {
  const { opens } = await follow(null);
  expect([await opens(SILENT), await opens(SILENT)]).toEqual([true, true]);

  vi.useFakeTimers({ toFake: ['performance'], now: Date.now() });
  onTestFinished(() => void vi.useRealTimers());
  const after = (ms) => {
    vi.advanceTimersByTime(ms);
    return opens(versionTrouble(2));
  };
  expect([await after(60_000), await after(5000)]).toEqual([false, true]);
  expect([await after(0), await after(9000), await after(1000)]).toEqual([false, false, true]);
});

test('the search for a box rests only when no game is on', () => {
  expect([restAfter(1000, false), restAfter(1000, true)]).toEqual([2500, 0]);
});
