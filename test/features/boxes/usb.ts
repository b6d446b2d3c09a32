import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const UNO = { vendor: '2341', product: '0043', serial: '85736323838351F0' };
export const CH340 = { vendor: '1a86', product: '7523' };
export const PRINTER = { vendor: '2341', product: '0043', serial: '55330343731351C0' };

/** A `udevadm` that lists the test's ptys as USB devices, for serialport's own listing to read. */
export class Usb {
  /** Put this in the environment of whatever is to see the devices. */
  PATH: string;
  #folder: string;
  #devices = new Map();

  constructor(folder: string) {
    this.#folder = folder;
    this.PATH = [folder, process.env.PATH].join(delimiter);
    mkdirSync(folder);
    const script = `#!/bin/sh\nprintf . >> '${folder}/calls'\ncat '${folder}/devices'\n`;
    writeFileSync(join(folder, 'udevadm'), script, { mode: 0o755 });
    writeFileSync(join(folder, 'calls'), '');
    this.#write();
  }

  /** How often the ports have been listed. */
  get listings() {
    return readFileSync(join(this.#folder, 'calls')).length;
  }

  /** Takes a `Pty`. */
  async plug(pty, device, path = pty.path) {
    pty.path = path;
    await pty.plug();
    this.#devices.set(path, device);
    this.#write();
  }

  async unplug(pty) {
    this.#devices.delete(pty.path);
    this.#write();
    await pty.unplug();
  }

  #write() {
    const entries = [...this.#devices].flatMap(([path, { vendor, product, serial }], index) => [
      `P: /devices/usb/ttyUSB${index}`,
      `N: ttyUSB${index}`,
      `E: DEVNAME=${path}`,
      `E: ID_VENDOR_ID=${vendor}`,
      `E: ID_MODEL_ID=${product}`,
      ...(serial ? [`E: ID_SERIAL_SHORT=${serial}`] : []),
    ]);
    writeFileSync(join(this.#folder, 'draft'), `${entries.join('\n')}\n`);
    renameSync(join(this.#folder, 'draft'), join(this.#folder, 'devices'));
  }
}
