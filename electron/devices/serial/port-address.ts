// Which port a chosen box may be opened on again. A wrong guess could stop someone's 3D print.
import { existsSync } from 'node:fs';
import * as z from 'zod';
import { listDevices, type ListedPort } from './ports.ts';

/** Unprogrammed CP210x chips and FTDI copies share these serial numbers, which identify nothing. */
const COMMON_SERIALS = /^(0*[01]|A50285BI)$/;
/** For a chip with no serial number, Windows makes one up from the socket: `5&2A9B1C3D&0&2`. */
const WINDOWS_SOCKET_ID = /^[0-9a-f]+&[0-9a-f]+&/i;

/** Null unless the number names one device. */
function ownSerial(serial: string | null | undefined): string | null {
  return serial && !COMMON_SERIALS.test(serial) && !WINDOWS_SOCKET_ID.test(serial) ? serial : null;
}

/** Where a box was plugged in. It is stored, so fields may be added but not changed. */
export const portAddressSchema = z.object({
  path: z.string(),
  /** Null for a port that the system does not list as USB. `chip` is vendor and product: `1a86:7523`. */
  usb: z
    .object({
      chip: z.string(),
      // Version 0.1.0 stored what Windows had made up.
      serial: z.string().nullable().overwrite(ownSerial),
      socket: z.string().nullable(),
    })
    .nullable(),
});
export type PortAddress = Readonly<z.output<typeof portAddressSchema>>;

export function addressOf(port: ListedPort): PortAddress {
  const { path, vendorId, productId = '', serialNumber, locationId = null } = port;
  if (!vendorId) return { path, usb: null };
  const chip = `${vendorId}:${productId}`.toLowerCase();
  return { path, usb: { chip, serial: ownSerial(serialNumber), socket: locationId } };
}

/** The one port that must be the device last seen at `known`, or null if the user must be asked. */
export function matchPort(known: PortAddress, ports: readonly ListedPort[]): PortAddress | null {
  const { usb } = known;
  const addresses = ports.map(addressOf);
  if (!usb) {
    const listed = addresses.find(({ path }) => path === known.path);
    return listed ?? (existsSync(known.path) ? known : null);
  }
  const alike = addresses.filter(
    (port) => port.usb?.chip === usb.chip && port.usb.serial === usb.serial,
  );
  if (usb.serial !== null && alike.length === 1) return alike[0] ?? null;
  // The system gives a path to whatever is plugged in first, so the USB socket is a better guide.
  const inPlace = alike.find((port) =>
    usb.socket && port.usb?.socket ? port.usb.socket === usb.socket : port.path === known.path,
  );
  return inPlace ?? null;
}

export async function findPort(known: PortAddress): Promise<PortAddress | null> {
  return matchPort(known, await listDevices());
}

/** A port's USB details arrive a moment after it is opened. Until then, keep the stored ones. */
export function bestKnown(address: PortAddress, known: PortAddress | undefined): PortAddress {
  return !address.usb && known?.path === address.path ? known : address;
}

/** The pause between searches. It grows when a box is long gone, unless a game is on. */
export function restAfter(misses: number, gameIsOn: boolean): number {
  return gameIsOn || misses < 60 ? 0 : 2500;
}
