import { setTimeout as sleep } from 'node:timers/promises';
import { parseBoxLine, type BoxLine } from '../../../firmware-protocol/box-frames.ts';
import { lineReader } from '../link/line-reader.ts';
import type { Dial, Wire } from '../link/wire.ts';

const LOOK_EVERY_MS = 10;
/** More than 115200 baud can carry while a box is checked. */
const MAX_LINES = 20_000;

export interface Heard {
  readonly at: number;
  readonly line: string;
  readonly frame: BoxLine;
}

/** An open wire for testing a box. Unlike a link, it keeps every line and never reconnects. */
export class Probe {
  readonly heard: Heard[] = [];
  heardBytes = false;
  lost = false;
  #wire: Wire | null = null;

  async open(dial: Dial): Promise<void> {
    const read = lineReader((line) => {
      if (this.heard.length >= MAX_LINES) return;
      this.heard.push({ at: performance.now(), line, frame: parseBoxLine(line) });
    });
    this.#wire = await dial({
      onBytes: (bytes) => {
        this.heardBytes = true;
        read(bytes);
      },
      onLost: () => (this.lost = true),
    });
  }

  /** Sends the text, and gives what comes in the time allowed, or until there is `enough`. */
  async ask(text: string, ms: number, enough?: (heard: Heard[]) => boolean): Promise<Heard[]> {
    const from = this.heard.length;
    const end = performance.now() + ms;
    this.#wire?.write(text);
    while (performance.now() < end && !this.lost && !enough?.(this.heard.slice(from))) {
      await sleep(LOOK_EVERY_MS);
    }
    return this.heard.slice(from);
  }

  async close(): Promise<void> {
    await this.#wire?.close();
  }
}
