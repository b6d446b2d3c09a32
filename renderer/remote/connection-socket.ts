// A WebSocket that comes back: after a restart of the host, a sleep, or a network that has died.
import {
  HEARTBEAT_MS,
  REFUSED,
  type FromBrowser,
  type FromServer,
} from '../../electron/api/socket.ts';

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3000;
/** Wi-Fi that fades away closes no connection, so only silence shows it. */
const ANSWER_MS = 5000;
/** After a sleep the connection is more likely dead than slow. */
const ANSWER_ON_WAKING_MS = 1500;

export interface SocketEvents {
  onOpen(): void;
  onMessage(message: FromServer, json: string): void;
  /** `refusal` is the server's reason, if it gave one. */
  onLoss(refusal: string | null): void;
}

export class LastingSocket {
  readonly #url: string;
  readonly #events: SocketEvents;
  #socket: WebSocket | null = null;
  /** For whatever comes next: a heartbeat, giving up on an answer, or another try. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isAwaitingAnswer = false;
  #failures = 0;

  constructor(url: string, events: SocketEvents) {
    this.#url = url;
    this.#events = events;
    this.#connect();
  }

  send(message: FromBrowser): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    if (!this.#isAwaitingAnswer) this.#awaitAnswer(message);
  }

  /** The phone has woken or found a network, so there is no point in waiting for a timer. */
  wake(): void {
    this.#failures = 0;
    if (this.#socket?.readyState !== WebSocket.OPEN) this.#connect();
    else this.#beat(ANSWER_ON_WAKING_MS);
  }

  close(): void {
    const socket = this.#socket;
    this.#socket = null;
    clearTimeout(this.#timer);
    socket?.close();
  }

  #connect(): void {
    const wasClosing = this.#socket !== null && this.#socket.readyState > WebSocket.OPEN;
    if (wasClosing) this.#events.onLoss(null);
    this.close();
    const socket = (this.#socket = new WebSocket(this.#url));
    const isCurrent = (): boolean => this.#socket === socket;
    this.#isAwaitingAnswer = true;
    this.#after(2 * ANSWER_MS, () => this.#lose(null));
    socket.addEventListener('open', () => {
      if (isCurrent()) this.#events.onOpen();
    });
    socket.addEventListener('close', ({ code, reason }) => {
      if (isCurrent()) this.#lose(code === REFUSED ? reason : null);
    });
    socket.addEventListener('message', ({ data }: MessageEvent<string>) => {
      if (!isCurrent()) return;
      this.#failures = 0;
      this.#isAwaitingAnswer = false;
      this.#after(HEARTBEAT_MS, () => this.#beat(ANSWER_MS));
      this.#events.onMessage(JSON.parse(data) as FromServer, data);
    });
  }

  /** A request can be slow on a sound connection. A heartbeat never is, so it decides. */
  #awaitAnswer(message: FromBrowser): void {
    this.#isAwaitingAnswer = true;
    if (!('beat' in message)) this.#after(ANSWER_ON_WAKING_MS, () => this.#beat(ANSWER_MS));
  }

  #beat(patience: number): void {
    this.send({ beat: true });
    this.#after(patience, () => this.#lose(null));
  }

  #lose(refusal: string | null): void {
    this.close();
    const wait = refusal ? LAST_RETRY_MS : FIRST_RETRY_MS * 2 ** this.#failures++;
    // At random, so that a restarted host does not meet every phone at once.
    this.#after(Math.min(wait, LAST_RETRY_MS) * (0.5 + Math.random() / 2), () => this.#connect());
    this.#events.onLoss(refusal);
  }

  #after(ms: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }
}
