import { EventEmitter } from 'node:events';
import type { Hello, State } from '../../../firmware-protocol/box-frames.ts';
import { readingOf, type Reading } from '../../core/referee/reading.ts';
import type { LinkTrouble } from './link-trouble.ts';
import { Link, type LinkStatus } from './link.ts';
import type { Dial } from './wire.ts';

export interface StateFrame {
  readonly box: Hello;
  readonly state: State;
  /** As it came over the wire. */
  readonly line: string;
}

interface FrameEvents {
  status: [status: LinkStatus];
  /** Comes after the table has dealt with it, so that no listener holds up a verdict. */
  state: [frame: StateFrame];
  /** Any line from the box that is not a STATE. */
  line: [line: string, bad: boolean];
  sent: [line: string];
  /** The box's path or USB details have changed. */
  address: [];
}

/** Turns a link's frames into readings, and lets set-up and diagnostics listen to them. */
export class FrameLink extends EventEmitter<FrameEvents> {
  readonly link: Link;
  /** Both are the latest, while the link is up. */
  frame: StateFrame | null = null;
  reading: Reading | null = null;

  /** `onChange` is called after each reading and each change of the link's status. */
  constructor(place: string, dial: Dial, onChange: () => void) {
    super();
    let stateLine = '';
    this.link = new Link(place, dial, {
      onStatus: (status) => {
        this.frame = this.reading = null;
        this.emit('status', status);
        onChange();
      },
      onLine: (line, kind) => {
        if (kind === 'state') stateLine = line;
        else this.emit('line', line, kind === 'bad');
      },
      onState: (box, state) => {
        const frame = { box, state, line: stateLine };
        this.frame = frame;
        this.reading = readingOf(box, state);
        onChange();
        this.emit('state', frame);
      },
      onSent: (line) => this.emit('sent', line),
    });
  }

  /** Who is at the other end, while the link is up. */
  get hello(): Hello | null {
    return this.link.status.phase === 'connected' ? this.link.status.box : null;
  }

  get trouble(): LinkTrouble | null {
    return this.link.status.phase === 'trouble' ? this.link.status.trouble : null;
  }
}
