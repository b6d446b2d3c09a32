// A phone without a browser: the real socket, with the views that it has been sent.
import { EventEmitter, once } from 'node:events';
import { WebSocket } from 'ws';

export class SocketClient extends EventEmitter {
  /** By topic. */
  views = {};
  /** `{ role, pass }`, as the server last said. */
  identity;
  /** Why the pass was revoked. */
  why;
  bytesReceived = 0;
  /** When the latest message came, by `performance.now()`. */
  heardAt = 0;
  socket: WebSocket;
  /** Resolves to `{ code, reason }`. */
  closed: Promise<{ code: number; reason: string }>;
  #replies = new Map();
  #lastId = 0;

  /** `options` are those of `ws`, such as `headers`. It emits `update` and `welcome`. */
  constructor(pageUrl, options = {}) {
    super();
    const url = new URL('socket', pageUrl);
    this.socket = new WebSocket(url, { origin: url.origin, ...options });
    this.socket.on('message', (data: Buffer) => this.#receive(data));
    this.socket.on('error', () => {});
    this.closed = new Promise((resolve) =>
      this.socket.on('close', (code, reason) => {
        const message = `The socket has closed: ${code} ${reason}`;
        for (const reply of this.#replies.values()) reply({ ok: false, message });
        resolve({ code, reason: String(reason) });
      }),
    );
  }

  /** Changes the pass, which ends every subscription. Resolves to the identity. */
  hello(token: string | null) {
    this.socket.send(JSON.stringify({ hello: token }));
    return new Promise((resolve, reject) => {
      this.once('welcome', resolve);
      this.closed.then(({ code, reason }) => reject(new Error(reason || `Closed: ${code}`)));
    });
  }

  /** Resolves to `{ ok, reply }` or `{ ok, message }`. */
  dispatch = (name, input?) => {
    const id = ++this.#lastId;
    return new Promise<{ ok: boolean; reply?; message? }>((resolve) => {
      this.#replies.set(id, resolve);
      this.socket.send(JSON.stringify({ id, name, input }), (error) => {
        if (error) resolve({ ok: false, message: 'The socket has closed.' });
      });
    });
  };

  call = async (name, input?) => {
    const outcome = await this.dispatch(name, input);
    if (!outcome.ok) throw new Error(outcome.message);
    return outcome.reply;
  };

  subscribe = (...topics) => this.call('topics.subscribe', { topics });

  close() {
    this.socket.terminate();
    return this.closed;
  }

  #receive(data: Buffer) {
    this.heardAt = performance.now();
    this.bytesReceived += data.length;
    const { id, ...message } = JSON.parse(data.toString());
    if (id !== undefined) {
      this.#replies.get(id)?.(message);
      this.#replies.delete(id);
    } else if (message.welcome) {
      Object.assign(this, { identity: message.welcome, why: message.why, views: {} });
      this.emit('welcome', message.welcome);
    } else if (message.topic) {
      const { topic, patch, whole } = message;
      this.views[topic] = patch ? { ...(!whole && this.views[topic]), ...patch } : undefined;
      this.emit('update', message);
    }
  }
}

/** Connects to the page at `url`, with a token or with the one in the link's fragment. */
export async function connectClient(url, token = new URL(url).hash.slice(1) || null, options = {}) {
  const client = new SocketClient(url, options);
  await once(client.socket, 'open');
  await client.hello(token);
  return client;
}
