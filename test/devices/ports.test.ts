import { expect, test } from 'vitest';
import { pathToOpen, rankPorts } from '../../electron/devices/serial/ports.ts';

test('ports with a known board come first, and ports that do not exist are left out', () => {
  const listed = [
    { path: '/dev/ttyS0' },
    { path: '/dev/ttyACM0', vendorId: '1199', manufacturer: 'A modem' },
    { path: '/dev/ttyUSB0', vendorId: '1A86' },
  ];
  expect(rankPorts(listed)).toMatchObject([
    { path: '/dev/ttyUSB0', label: 'CH340 board', likely: true },
    { path: '/dev/ttyACM0', label: 'A modem', likely: false },
  ]);
});

test('macOS is offered the call-out device', () => {
  expect(pathToOpen('/dev/tty.usbserial-1', 'darwin')).toBe('/dev/cu.usbserial-1');
});

test.each(['COM12', 'com12', 'COM12:', '\\\\.\\COM12'])('on Windows, %s is COM12', (typed) => {
  expect(pathToOpen(typed, 'win32')).toBe('COM12');
});
