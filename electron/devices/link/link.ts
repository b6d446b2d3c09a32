import { makeAppLine, type Lamp } from '../../../firmware-protocol/app-frames.ts';
import { parseBoxLine, type Hello, type State } from '../../../firmware-protocol/box-frames.ts';
import { makeTileString } from '../../../firmware-protocol/tile-string.ts';
import type { Tiles } from '../../core/game/tiles.ts';
import { lineReader } from './line-reader.ts';
import { handshakeTrouble, LinkTrouble, lostTrouble, versionTrouble } from './link-trouble.ts';
import type { Dial, Wire, WireListener } from './wire.ts';

/** WHO, and then SHOW, go out this often: only a write is sure to expose an unplugged port. */
export const WRITE_EVERY_MS = 500;
/** Opening a port resets many boards, which then take up to 3 s to start. */
export const HANDSHAKE_MS = 4000;
/** A write wakes other threads, which would compete with the verdict on its way to the screen. */
const LAMP_DELAY_MS = 4;
const SILENCE_MS = 1500;
const RETRY_MS = 200;

export type LinkStatus =
  | { readonly phase: 'connecting' }
  | { readonly phase: 'connected'; readonly box: Hello }
  /** The link goes on trying, and keeps this status until a try ends differently. */
  | { readonly phase: 'trouble'; readonly trouble: LinkTrouble };

/** A `state` is one that is about to be passed to `onState`. */
type LineKind = 'state' | 'bad' | 'other';

interface LinkListener {
  onStatus(status: LinkStatus): void;
  onState(box: Hello, state: State): void;
  /** Every line from the box, before anything is made of it. */
  onLine?(line: string, kind: LineKind): void;
  onSent?(line: string): void;
}

/** One try at talking to the box, from opening the wire to losing it. */
interface Connection {
  wire: Wire | null;
  box: Hello | null;
  heardBytes: boolean;
  refusal: LinkTrouble | null;
  deadline?: NodeJS.Timeout;
  writer?: NodeJS.Timeout;
}

/** Keeps a box connected for as long as it takes: handshake, heartbeat and reconnection. */
export class Link {
  status: LinkStatus = { phase: 'connecting' };
  badFrames = 0;
  /** Names the port in messages. */
  place: string;
  /** Shown instead of the game's lamp, while set-up tries it. */
  lampOnTrial: Lamp | null = null;

  readonly #dial: Dial;
  readonly #listener: LinkListener;
  #connection: Connection | null = null;
  /** Orders opening and closing: a port that is reopened before it has closed reports itself busy. */
  #settled: Promise<void>;
  #retry?: NodeJS.Timeout;
  #stopped = false;
  #lamp: Lamp = 'idle';
  #tilesToFix: Tiles = 0;

  constructor(place: string, dial: Dial, listener: LinkListener) {
    this.place = place;
    this.#dial = dial;
    this.#listener = listener;
    this.#settled = this.#open();
  }

  show(lamp: Lamp, tilesToFix: Tiles): void {
    if (lamp === this.#lamp && tilesToFix === this.#tilesToFix) return;
    this.#lamp = lamp;
    this.#tilesToFix = tilesToFix;
    setTimeout(() => this.#writeLamp(), LAMP_DELAY_MS);
  }

  /** Only a device that has answered as a box is sent anything. */
  send(line: string): void {
    if (this.#connection?.box) this.#transmit(this.#connection, line);
  }

  /** For after a sleep, which can leave a port open but dead. */
  reopen(): void {
    if (this.#connection) this.#drop(this.#connection, lostTrouble());
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.#writeLamp();
    clearTimeout(this.#retry);
    this.#hangUp();
    await this.#settled;
  }

  async #open(lastTrouble?: LinkTrouble): Promise<void> {
    const connection: Connection = { wire: null, box: null, heardBytes: false, refusal: null };
    this.#connection = connection;
    const read = lineReader((line) => this.#take(connection, line));
    const listener: WireListener = {
      onBytes(bytes) {
        connection.heardBytes = true;
        read(bytes);
      },
      onLost: () => this.#drop(connection, lostTrouble()),
    };
    try {
      connection.wire = await this.#dial(listener, lastTrouble);
    } catch (error) {
      this.#drop(connection, error instanceof LinkTrouble ? error : lostTrouble());
      return;
    }
    if (connection !== this.#connection) return;
    connection.writer = setInterval(() => this.#write(connection), WRITE_EVERY_MS);
    if (!connection.box) this.#expectFrames(connection, HANDSHAKE_MS);
    this.#write(connection);
  }

  #write(connection: Connection): void {
    const { box } = connection;
    const lamp = this.lampOnTrial ?? this.#lamp;
    const tilesToFix = box && makeTileString(this.#tilesToFix, box.tileCount);
    const line = makeAppLine(tilesToFix ? { type: 'SHOW', lamp, tilesToFix } : { type: 'WHO' });
    this.#transmit(connection, line);
  }

  #transmit({ wire }: Connection, line: string): void {
    if (!wire) return;
    wire.write(line);
    this.#listener.onSent?.(line);
  }

  #writeLamp(): void {
    if (this.#connection?.box) this.#write(this.#connection);
  }

  #take(connection: Connection, line: string): void {
    if (connection !== this.#connection) return;
    const { box } = connection;
    const frame = parseBoxLine(line);
    const misfit = frame.type === 'STATE' && box && frame.tiles.length !== box.tileCount;
    const bad = frame.type === 'bad' || misfit;
    this.#listener.onLine?.(line, bad ? 'bad' : box && frame.type === 'STATE' ? 'state' : 'other');
    if (bad) {
      this.badFrames++;
    } else if (frame.type === 'HELLO') {
      connection.box = frame;
      this.#expectFrames(connection, SILENCE_MS);
      this.#setStatus({ phase: 'connected', box: frame });
      this.#write(connection);
    } else if (frame.type === 'other-version') {
      connection.box = null;
      connection.refusal = versionTrouble(frame.version);
      this.#setTrouble(connection.refusal);
    } else if (box) {
      connection.deadline?.refresh();
      if (frame.type === 'STATE') this.#listener.onState(box, frame);
    }
  }

  #expectFrames(connection: Connection, withinMs: number): void {
    clearTimeout(connection.deadline);
    connection.deadline = setTimeout(() => {
      const { box, refusal, heardBytes } = connection;
      const trouble = box ? lostTrouble() : (refusal ?? handshakeTrouble(this.place, heardBytes));
      this.#drop(connection, trouble);
    }, withinMs);
  }

  #drop(connection: Connection, trouble: LinkTrouble): void {
    if (connection !== this.#connection) return;
    this.#hangUp();
    this.#retry = setTimeout(() => {
      this.#settled = this.#settled.then(() => (this.#stopped ? undefined : this.#open(trouble)));
    }, RETRY_MS);
    this.#setTrouble(trouble);
  }

  #hangUp(): void {
    const connection = this.#connection;
    if (!connection) return;
    this.#connection = null;
    clearTimeout(connection.deadline);
    clearInterval(connection.writer);
    this.#settled = this.#settled.then(() => connection.wire?.close());
  }

  #setTrouble(trouble: LinkTrouble): void {
    const { status } = this;
    // Every retry fails in the same way, and that is reported once.
    const reported = status.phase === 'trouble' && status.trouble.message === trouble.message;
    if (!reported) this.#setStatus({ phase: 'trouble', trouble });
  }

  #setStatus(status: LinkStatus): void {
    this.status = status;
    this.#listener.onStatus(status);
  }
}
