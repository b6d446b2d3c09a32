import { readdir, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { PortView } from '../../api/table-view.ts';

/** A USB id names only the chip, so these rank the list and never choose from it. */
const BOARD_MAKERS: Record<string, string> = {
  '2341': 'Arduino',
  '2a03': 'Arduino',
  '1a86': 'CH340 board',
  '0403': 'FTDI board',
  '10c4': 'CP210x board',
  '2e8a': 'Raspberry Pi Pico',
  '303a': 'ESP32',
};

/** Listing starts a process on Linux, so all who ask within this time share one. */
const LIST_EVERY_MS = 400;

/** Linux names each USB socket here. The other systems give a `locationId`. */
const LINUX_SOCKETS = '/dev/serial/by-path';

export interface ListedPort {
  readonly path: string;
  readonly manufacturer?: string | undefined;
  readonly vendorId?: string | undefined;
  readonly productId?: string | undefined;
  readonly serialNumber?: string | undefined;
  readonly locationId?: string | undefined;
}

let nextListing: Promise<ListedPort[]> | null = null;
let listedAt = -Infinity;

/** Opens no port. The listing starts after this call, so it is never out of date. */
export function listDevices(): Promise<ListedPort[]> {
  const wait = Math.max(0, listedAt + LIST_EVERY_MS - performance.now());
  return (nextListing ??= sleep(wait).then(() => {
    nextListing = null;
    listedAt = performance.now();
    return askSystem();
  }));
}

async function askSystem(): Promise<ListedPort[]> {
  const { SerialPort } = await import('serialport');
  // Linux without udevadm can list nothing. A typed path still works there.
  const ports: ListedPort[] = await SerialPort.list().catch(() => []);
  const sockets = await linuxSockets().catch(() => null);
  return ports.map((port) => ({
    ...port,
    path: pathToOpen(port.path),
    locationId: port.locationId ?? sockets?.get(port.path),
  }));
}

async function linuxSockets(): Promise<Map<string, string>> {
  const sockets = new Map<string, string>();
  for (const name of (await readdir(LINUX_SOCKETS)).sort()) {
    sockets.set(await realpath(join(LINUX_SOCKETS, name)), name);
  }
  return sockets;
}

/** A port's one name, however it was listed or typed. A box is known again only by that name. */
export function pathToOpen(path: string, platform = process.platform): string {
  // serialport puts `\\.\` in front itself.
  if (platform === 'win32') return path.replace(/^(?:\\\\\.\\)?com(\d+):?$/i, 'COM$1');
  // macOS lists the dial-in device, and some boards answer only on the call-out one.
  return platform === 'darwin' ? path.replace('/dev/tty.', '/dev/cu.') : path;
}

export function rankPorts(ports: readonly ListedPort[]): PortView[] {
  return (
    ports
      // Linux lists 32 legacy ttyS ports whether or not they exist.
      .filter(({ path, vendorId }) => vendorId ?? !/^\/dev\/ttyS\d+$/.test(path))
      .map(({ path, manufacturer, vendorId }) => {
        const board = BOARD_MAKERS[vendorId?.toLowerCase() ?? ''];
        return {
          path,
          label: board ?? manufacturer ?? 'Serial port',
          likely: board !== undefined,
        };
      })
      .sort((a, b) => Number(b.likely) - Number(a.likely) || a.path.localeCompare(b.path))
  );
}
