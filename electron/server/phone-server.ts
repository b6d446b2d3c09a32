// Serves one page and one stream of updates. No request is read beyond its method and its path.
import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import type { Update } from '../api/topics.ts';
import { HEARTBEAT_MS } from '../api/tournament-view.ts';
import { Refusal } from '../core/game/refusal.ts';
import { CONTENT_TYPES } from './content-types.ts';

/** Tried first, so that the address stays the same from one start to the next. */
const USUAL_PORT = 8419;
const MAX_WATCHERS = 200;
const MAX_CONNECTIONS = 600;
/** Twice the first message of the largest draw. A phone that is further behind is disconnected. */
const MAX_UNSENT_BYTES = 3_000_000;
const REQUEST_MS = 5000;
const IDLE_MS = 45_000;

const HEADERS = new Map([
  [
    'content-security-policy',
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  ],
  ['x-content-type-options', 'nosniff'],
  ['referrer-policy', 'no-referrer'],
  ['cache-control', 'no-store'],
]);

export class PhoneServer {
  readonly #files = new Map<string, { type: string; body: Buffer }>();
  readonly #watchers = new Set<ServerResponse>();
  readonly #server = createServer(
    { requestTimeout: REQUEST_MS, connectionsCheckingInterval: 1000 },
    (request, response) => this.#answer(request, response),
  );
  readonly #heartbeat = setInterval(() => this.send([]), HEARTBEAT_MS);
  readonly #currentViews: () => readonly Update[];
  /** Made once for all the phones that arrive between two changes. */
  #firstMessage: Buffer | null = null;
  #streamPath = '';

  constructor(currentViews: () => readonly Update[]) {
    this.#currentViews = currentViews;
  }

  /** Everything is under `/key/`. Returns the page's address. */
  async listen(address: string, key: string, folder: string): Promise<string> {
    const assets = (await readdir(join(folder, 'assets'))).map((name) => `assets/${name}`);
    for (const name of ['index.html', ...assets]) {
      const type = CONTENT_TYPES[extname(name)];
      const path = `/${key}/${name === 'index.html' ? '' : name}`;
      if (type) this.#files.set(path, { type, body: await readFile(join(folder, name)) });
    }
    this.#streamPath = `/${key}/news`;

    const server = this.#server;
    server.maxConnections = MAX_CONNECTIONS;
    server.timeout = IDLE_MS;
    const listenOn = (port: number): Promise<unknown> =>
      once(server.listen(port, address), 'listening');
    try {
      await listenOn(USUAL_PORT).catch(() => listenOn(0));
    } catch (error) {
      throw new Refusal(
        `Phones cannot be served on ${address} (${(error as Error).message}). Check the network.`,
      );
    }
    // A connection that cannot be accepted is no reason to drop those who are watching.
    server.on('error', () => undefined);

    return `http://${address}:${(server.address() as AddressInfo).port}/${key}/`;
  }

  async close(): Promise<void> {
    clearInterval(this.#heartbeat);
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }

  send(updates: readonly Update[]): void {
    if (updates.length > 0) this.#firstMessage = null;
    if (this.#watchers.size === 0) return;
    const bytes = message(updates);
    for (const watcher of this.#watchers) {
      if (watcher.writableLength > MAX_UNSENT_BYTES) watcher.destroy();
      else watcher.write(bytes);
    }
  }

  #answer({ method, url = '' }: IncomingMessage, response: ServerResponse): void {
    const [path = ''] = url.split('?');
    const file = this.#files.get(path);
    response.setHeaders(HEADERS);
    if (method !== 'GET') response.writeHead(405, { allow: 'GET', connection: 'close' }).end();
    else if (file) response.writeHead(200, { 'content-type': file.type }).end(file.body);
    else if (path !== this.#streamPath) response.writeHead(404).end();
    else if (this.#watchers.size >= MAX_WATCHERS) response.writeHead(503).end();
    else this.#watch(response);
  }

  #watch(response: ServerResponse): void {
    this.#firstMessage ??= message(this.#currentViews());
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(this.#firstMessage);
    this.#watchers.add(response);
    response.on('close', () => this.#watchers.delete(response));
  }
}

/** JSON has no line breaks of its own, so no name can end a message early. */
function message(updates: readonly Update[]): Buffer {
  return Buffer.from(`data: ${JSON.stringify(updates)}\n\n`);
}
