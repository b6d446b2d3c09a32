import { EventEmitter } from 'node:events';
import type { Hello, State } from '../../../firmware-protocol/box-frames.ts';
import { isWired } from '../../api/box-ids.ts';
import type { BoxChoice } from '../../api/schemas.ts';
import { Link, type LinkListener, type LinkStatus } from './link.ts';
import { PortFollower } from '../serial/port-loan.ts';
import { Rig } from '../simulated/rig.ts';
import type { Random } from '../../core/game/dice.ts';
import { Refusal } from '../../core/game/refusal.ts';
import type { GameHeader } from '../../database/queries.ts';

export interface Reading {
  readonly box: Hello;
  readonly state: State;
  /** As it came over the wire. */
  readonly line: string;
}

export interface BoxEvents {
  /** The table is about to hear of a reading or a status. */
  coming: [];
  status: [status: LinkStatus];
  /** Comes after the table has dealt with it, so that no listener holds up a verdict. */
  reading: [reading: Reading];
  /** Any line from the box that is not a reading. */
  line: [line: string, bad: boolean];
  sent: [line: string];
  /** More is known of where the box is plugged in. */
  address: [];
}

/** The box at a table: a link to a serial port, or to a simulated box on its rig. */
export class TableBox extends EventEmitter<BoxEvents> {
  readonly link: Link | null = null;
  readonly port: PortFollower | null = null;
  readonly rig: Rig | null = null;
  /** The latest reading, while the link is up. */
  reading: Reading | null = null;
  /** The id of the box that last answered here, or that is being looked for. */
  expected: string | null = null;
  /** The name that the user gave the box with this id. */
  nameOf: (id: string) => string | null = () => null;

  readonly #chosen: BoxChoice;

  /** `onNews` is called after each reading and each change of the link's status. */
  constructor(choice: BoxChoice, random: Random, onNews: () => void) {
    super();
    this.#chosen = choice;
    if (choice.kind === 'port') {
      this.port = new PortFollower(choice.path, ({ path }) => {
        if (this.link) this.link.place = path;
        this.emit('address');
      });
      this.link = new Link(choice.path, this.port.dial, this.#listener(onNews));
    } else if (choice.kind !== 'none') {
      // A box with no electronics is a simulated one with no tray, which the scorer keeps in step.
      this.rig = new Rig(choice.kind === 'plain' ? [] : ['dice', 'button', 'lamp'], random);
      this.link = new Link('The simulated box', this.rig.dial, this.#listener(onNews));
    }
  }

  /** A wired box is followed when its path changes. */
  get choice(): BoxChoice {
    return this.port ? { kind: 'port', path: this.port.address.path } : this.#chosen;
  }

  /** Who is at the other end, while the link is up. */
  get hello(): Hello | null {
    return this.link?.status.phase === 'connected' ? this.link.status.box : null;
  }

  async close(): Promise<void> {
    this.rig?.stop();
    this.port?.stop();
    await this.link?.stop();
  }

  #listener(onNews: () => void): LinkListener {
    let stateLine = '';
    return {
      onStatus: (status) => {
        this.emit('coming');
        this.reading = null;
        if (status.phase === 'connected') {
          this.expected = status.box.id;
          this.port?.confirm();
        }
        this.emit('status', status);
        onNews();
      },
      onLine: (line, kind) => {
        if (kind === 'state') stateLine = line;
        else this.emit('line', line, kind === 'bad');
      },
      onState: (box, state) => {
        this.emit('coming');
        const reading = { box, state, line: stateLine };
        this.reading = reading;
        onNews();
        this.emit('reading', reading);
      },
      onSent: (line) => this.emit('sent', line),
    };
  }
}

export function sourceOf({ kind }: BoxChoice): GameHeader['source'] | null {
  if (kind === 'none') return null;
  return kind === 'port' ? 'box' : kind;
}

/** Where a game is being played, given the box that it heard last. It may have been moved. */
export function sourceNow({ source }: GameHeader, box: string | undefined): GameHeader['source'] {
  if (source === 'simulated' || box === undefined) return source;
  return isWired(box) ? 'box' : 'plain';
}

/** A game stays real or simulated to its end. With no box, it only waits. */
export function canPlayOn({ source }: GameHeader, { kind }: BoxChoice): boolean {
  return kind === 'none' || (source === 'simulated') === (kind === 'simulated');
}

export function requirePlayableOn(game: GameHeader, box: BoxChoice): void {
  if (canPlayOn(game, box)) return;
  throw new Refusal('A game cannot move between a real box and a simulated one.');
}
