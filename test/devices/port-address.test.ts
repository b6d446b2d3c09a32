import { expect, test } from 'vitest';
import {
  addressOf,
  matchPort,
  portAddressSchema,
} from '../../electron/devices/serial/port-address.ts';

const uno = (path, serialNumber, locationId?) => ({
  path,
  vendorId: '2341',
  productId: '0043',
  serialNumber,
  locationId,
});
const clone = (path, locationId?) => ({ path, vendorId: '1A86', productId: '7523', locationId });

test.each([
  [
    'a serial number is followed to any path',
    uno('COM3', 'A'),
    [uno('COM3', 'B'), uno('COM9', 'A')],
    'COM9',
  ],
  [
    'another serial number on the same path is left alone',
    uno('COM3', 'A'),
    [uno('COM3', 'B')],
    null,
  ],
  [
    'twins are told apart by their sockets',
    uno('COM3', 'A', '1'),
    [uno('COM3', 'A', '2'), uno('COM4', 'A', '1')],
    'COM4',
  ],
  [
    'twins in new places must be asked about',
    uno('COM3', 'A'),
    [uno('COM4', 'A'), uno('COM5', 'A')],
    null,
  ],
  [
    'a serial number that many chips share names nothing',
    uno('COM3', '0001'),
    [uno('COM4', '0001')],
    null,
  ],
  [
    'with no serial number, the same path will do',
    clone('COM3'),
    [clone('COM4'), clone('COM3')],
    'COM3',
  ],
  ['or the same socket under a new path', clone('COM3', '1'), [clone('COM4', '1')], 'COM4'],
  ['but not the same path in another socket', clone('COM3', '1'), [clone('COM3', '2')], null],
  ['nor another chip in the same socket', clone('COM3', '1'), [uno('COM3', undefined, '1')], null],
  ['nor a new path with no socket to go by', clone('COM3'), [clone('COM4')], null],
  ['a typed path that is gone is not found', { path: 'no-such-port' }, [clone('COM4')], null],
])('%s', (_, chosen, listed, path) => {
  expect(matchPort(addressOf(chosen), listed)?.path ?? null).toBe(path);
});

test('the serial number that Windows makes up for a socket is none, even if it was stored', () => {
  const listed = { ...clone('COM3', 'Port_#0002.Hub_#0001'), serialNumber: '5&2A9B1C3D&0&2' };
  const address = addressOf(listed);
  expect(address.usb.serial).toBeNull();

  const stored = { ...address, usb: { ...address.usb, serial: listed.serialNumber } };
  expect(matchPort(portAddressSchema.parse(stored), [listed])).toEqual(address);
});
