import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { newComPort, plugComPort } from '../windows/com-ports.ts';

const ON_WINDOWS = process.platform === 'win32';

/** The box's end of a serial device. */
export interface Cable {
  readonly fromApp: Readable;
  readonly toApp: Writable;
  pull(): Promise<unknown>;
}

/** A name for a test's one port. */
export function portIn(scratch: { file(name: string): string }) {
  return ON_WINDOWS ? newComPort() : scratch.file('tty');
}

export async function plugSocat(path: string): Promise<Cable> {
  const socat = spawn('socat', [`pty,raw,echo=0,link=${path}`, 'STDIO']);
  const exited = once(socat, 'exit');
  await once(socat, 'spawn');
  while (!existsSync(path)) {
    if (socat.exitCode !== null) throw new Error(`socat could not make ${path}`);
    await sleep(2);
  }
  return { fromApp: socat.stdout, toApp: socat.stdin, pull: () => (socat.kill(), exited) };
}

/** A real serial device at `path`, made by socat. The test holds the box's end of it. */
export class Pty {
  path: string;
  onLine: (line: string) => void = () => {};
  #cable: Cable | null = null;

  constructor(path: string) {
    this.path = path;
  }

  async plug() {
    const cable = (this.#cable = await (ON_WINDOWS ? plugComPort : plugSocat)(this.path));
    // Writing into an unplugged cable is part of the tests.
    cable.toApp.on('error', () => {});
    createInterface({ input: cable.fromApp }).on('line', (line) => this.onLine(line));
    return this;
  }

  async unplug() {
    const cable = this.#cable;
    this.#cable = null;
    await cable?.pull();
  }

  /** One byte to a character, so that noise stays as it is. */
  write(text: string) {
    this.#cable?.toApp.write(text, 'latin1');
  }
}
