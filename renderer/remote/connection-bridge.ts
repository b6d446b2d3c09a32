// What the preload script is to a window: requests and topics, here over a socket that comes and goes.
import { shallowRef } from 'vue';
import type { Bridge, Outcome } from '../../electron/api/contract.ts';
import { LIMITS } from '../../electron/api/network-limits.ts';
import type { Identity } from '../../electron/api/roles.ts';
import type { FromServer, Welcome } from '../../electron/api/socket.ts';
import type { Topic } from '../../electron/api/topics.ts';
import { LastingSocket } from './connection-socket.ts';

type Reply = (outcome: Outcome<unknown>) => void;

/** How long a request waits for a connection. A tap that is older would come as a surprise. */
const PATIENCE_MS = 5000;

const DONE = { ok: true, reply: undefined } as const;
const OFFLINE = { ok: false, message: 'There is no connection. Try again in a moment.' } as const;
const CUT_OFF = {
  ok: false,
  message: 'The connection dropped. Check before you try again.',
} as const;
const TOO_LONG = { ok: false, message: 'That is too long to send.' } as const;

export class SocketBridge implements Bridge {
  /** Null until the server has answered. It is kept while the connection is lost. */
  readonly identity = shallowRef<Identity | null>(null);
  /** `connected` once the views are up to date. */
  readonly status = shallowRef<'connecting' | 'connected' | 'lost'>('connecting');
  /** Why the server has turned the connection away, or has revoked its pass. */
  readonly refusal = shallowRef<string | null>(null);
  /** Whether the server's page is no longer the one that is running here. */
  readonly isOutdated = shallowRef(false);
  readonly socket: LastingSocket;

  readonly #replies = new Map<number, Reply>();
  readonly #topics = new Set<Topic>();
  /** While catching up: the topics of which nothing has been heard. */
  #unheard = new Set<Topic>();
  /** Called once the connection is ready. */
  readonly #waiting = new Set<() => void>();
  #onUpdate: (json: string) => void = () => undefined;
  #token: string | null;
  #build: string | undefined;
  #isReady = false;
  /** Grows with each welcome, change of pass and loss. */
  #era = 0;
  #lastId = 0;

  constructor(url: string, token: string | null) {
    this.#token = token;
    this.socket = new LastingSocket(url, {
      onOpen: () => this.socket.send({ hello: this.#token }),
      onMessage: (message, json) => this.#receive(message, json),
      onLoss: (refusal) => this.#lose(refusal),
    });
  }

  /** Resolves once the server has said what the pass is. */
  async usePass(token: string | null): Promise<Identity | null> {
    if (token !== this.#token) {
      this.#token = token;
      this.#interrupt();
      this.socket.send({ hello: token });
    }
    await this.#ready();
    return this.identity.value;
  }

  async connect(topics: readonly Topic[], onUpdate: (json: string) => void): Promise<void> {
    this.#onUpdate = onUpdate;
    await this.#subscribe(topics);
  }

  async call(name: string, input: unknown): Promise<Outcome<unknown>> {
    if (name === 'topics.subscribe') return this.#subscribe((input as { topics: Topic[] }).topics);
    if (name === 'topics.unsubscribe') {
      for (const topic of (input as { topics: Topic[] }).topics) this.#topics.delete(topic);
      if (this.#isReady) await this.#ask(name, input);
      return DONE;
    }
    if (this.#isReady) return this.#ask(name, input);
    const token = this.#token;
    const isReady = await this.#ready(PATIENCE_MS);
    return isReady && token === this.#token ? this.#ask(name, input) : OFFLINE;
  }

  /** A lost connection does not fail it: the topics are asked for again with the rest. */
  async #subscribe(topics: readonly Topic[]): Promise<Outcome<unknown>> {
    for (const topic of topics) this.#topics.add(topic);
    if (this.#isReady) {
      const era = this.#era;
      const outcome = await this.#ask('topics.subscribe', { topics });
      if (era === this.#era) return outcome;
    }
    await this.#ready();
    return DONE;
  }

  /** A request is never sent twice, since the first may have been carried out. */
  #ask(name: string, input: unknown): Promise<Outcome<unknown>> {
    const request = { id: ++this.#lastId, name, input };
    if (new Blob([JSON.stringify(request)]).size > LIMITS.messageBytes) {
      return Promise.resolve(TOO_LONG);
    }
    return new Promise((resolve) => {
      this.#replies.set(request.id, resolve);
      this.socket.send(request);
    });
  }

  #ready(patience?: number): Promise<boolean> {
    if (this.#isReady) return Promise.resolve(true);
    return new Promise((resolve) => {
      const onReady = (): void => resolve(true);
      this.#waiting.add(onReady);
      if (patience) setTimeout(() => this.#waiting.delete(onReady) && resolve(false), patience);
    });
  }

  #receive(message: FromServer, json: string): void {
    if ('topic' in message) {
      this.#unheard.delete(message.topic);
      this.#onUpdate(json);
    } else if ('id' in message) {
      this.#replies.get(message.id)?.(message);
      this.#replies.delete(message.id);
    } else if ('welcome' in message && message.hello === this.#token) void this.#catchUp(message);
  }

  async #catchUp({ welcome, why, build }: Welcome): Promise<void> {
    const era = this.#interrupt();
    this.isOutdated.value = build !== (this.#build ??= build);
    // A screen must not be drawn again for a pass that is the same as before.
    if (JSON.stringify(welcome) !== JSON.stringify(this.identity.value)) {
      this.identity.value = welcome;
    }
    this.refusal.value = why ?? null;
    // The page may ask for more topics meanwhile.
    const asked = new Set<Topic>();
    for (;;) {
      const topics = [...this.#topics].filter((topic) => !asked.has(topic));
      if (topics.length === 0) break;
      for (const topic of topics) asked.add(topic);
      await this.#fetch(topics, era);
      if (era !== this.#era) return;
    }
    this.#isReady = true;
    this.status.value = 'connected';
    for (const onReady of this.#waiting) onReady();
    this.#waiting.clear();
  }

  /** A view that does not come has gone, or is not for this pass. */
  async #fetch(topics: readonly Topic[], era: number): Promise<void> {
    this.#unheard = new Set(topics);
    const { ok } = await this.#ask('topics.subscribe', { topics });
    // One topic that is refused fails them all.
    for (const topic of ok || topics.length === 1 ? [] : topics) {
      if (era === this.#era) await this.#ask('topics.subscribe', { topics: [topic] });
    }
    if (era !== this.#era) return;
    for (const topic of this.#unheard) this.#onUpdate(JSON.stringify({ topic, patch: null }));
  }

  #lose(refusal: string | null): void {
    this.#interrupt();
    this.status.value = 'lost';
    this.refusal.value = refusal;
    for (const reply of this.#replies.values()) reply(CUT_OFF);
    this.#replies.clear();
  }

  #interrupt(): number {
    this.#isReady = false;
    return ++this.#era;
  }
}
