// One WebSocket, held to the limits on rate, silence and unsent bytes.
import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { LIMITS } from '../api/network-limits.ts';
import { REFUSED } from '../api/socket.ts';

export const TOO_FAST = `Too many requests: the limit is ${LIMITS.perSecond} a second.`;

export class Line {
  readonly #socket: WebSocket;
  readonly #stream: Duplex;
  #heardAt = performance.now();
  /** How many more messages may come at once. It grows back with time. */
  #allowance: number = LIMITS.burst;
  #isGathering = false;

  constructor(socket: WebSocket, stream: Duplex) {
    this.#socket = socket;
    this.#stream = stream;
    socket.on('ping', () => this.hear()).on('pong', () => this.hear());
  }

  get isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  /** Counts a message. False if it is over the rate; as many again end the connection. */
  hear(): boolean {
    const now = performance.now();
    const earned = ((now - this.#heardAt) / 1000) * LIMITS.perSecond;
    this.#allowance = Math.min(LIMITS.burst, this.#allowance + earned) - 1;
    this.#heardAt = now;
    if (this.#allowance < -LIMITS.burst) this.refuse(TOO_FAST);
    return this.#allowance >= 0;
  }

  /** What is sent in one turn of the event loop leaves in one write. */
  send(json: string): void {
    if (!this.isOpen) return;
    if (!this.#isGathering) {
      if (this.#socket.bufferedAmount > LIMITS.unsentBytes) {
        this.#socket.terminate();
        return;
      }
      this.#isGathering = true;
      this.#stream.cork();
      process.nextTick(this.#flush);
    }
    this.#socket.send(json);
  }

  /** A browser answers a ping even while its page's timers are held back. */
  checkSilence(now: number): void {
    const silence = now - this.#heardAt;
    if (silence > LIMITS.silenceMs) this.#socket.terminate();
    else if (silence > LIMITS.silenceMs / 3 && this.isOpen) this.#socket.ping();
  }

  /** The reason has room for 123 bytes. */
  refuse(reason: string): void {
    if (!this.isOpen) return;
    this.#socket.close(REFUSED, reason);
    // Nothing more is read from one that floods. It is cut off when the closing times out.
    if (this.#allowance < 0) this.#socket.pause();
  }

  readonly #flush = (): void => {
    this.#isGathering = false;
    this.#stream.uncork();
  };
}
