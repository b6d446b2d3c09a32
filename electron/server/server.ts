// One page, one socket and a health check.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { LIMITS } from '../api/network-limits.ts';
import { SOCKET_PATH } from '../api/socket.ts';
import { Allowance } from '../features/common/allowance.ts';
import {
  clientOf,
  isOurHost,
  isOurOrigin,
  peerOf,
  playersUrl,
  urlHost,
  type Site,
} from './addresses.ts';
import { loadPage } from './page.ts';
import { Sockets } from './sockets.ts';
import type { VisitNeeds } from './visit.ts';

export interface ServerNeeds extends Omit<VisitNeeds, 'build'> {
  readonly pageFolder: string;
  readonly isHealthy: () => boolean;
}

export interface Server {
  readonly port: number;
  /** Where it listens. */
  readonly url: string;
  readonly playersUrl: string;
  close(): Promise<void>;
}

/** Beside its socket, a browser opens several connections while it fetches the page. */
const CONNECTIONS_PER_SOCKET = 4;
/** Every phone comes back at once after a restart. */
const BACKLOG = 4096;

const HTTP_OPTIONS = {
  requestTimeout: LIMITS.helloMs,
  headersTimeout: LIMITS.helloMs,
  connectionsCheckingInterval: 1000,
};

const HEADERS = new Map([
  [
    'content-security-policy',
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  ],
  ['x-content-type-options', 'nosniff'],
  ['referrer-policy', 'no-referrer'],
  ['cache-control', 'no-store'],
]);

const WRONG_HOST =
  'Shutbox does not answer to this name. Start it with this address as --public-url.';

export async function startServer(needs: ServerNeeds, site: Site): Promise<Server> {
  const page = await loadPage(needs.pageFolder);
  const base = site.publicUrl === undefined ? '/' : new URL(site.publicUrl).pathname;

  /** A proxy may pass the public address's folder on, or take it off. */
  function pathOf({ url = '' }: IncomingMessage): string {
    const [path = ''] = url.split('?', 1);
    return path.slice(path.startsWith(base) ? base.length : 1);
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = pathOf(request);
    response.setHeaders(HEADERS);
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.setHeader('allow', 'GET, HEAD').setHeader('connection', 'close');
      say(response, 405, 'Only GET and HEAD are answered.');
    } else if (!isOurHost(site, request)) say(response, 403, WRONG_HOST);
    else if (path === 'health' && needs.isHealthy()) say(response, 200, 'ok');
    else if (path === 'health') say(response, 503, 'Games cannot be saved.');
    else if (!(await page.send(path, request, response))) say(response, 404, 'No such page.');
  }

  const http = createServer(HTTP_OPTIONS, (request, response) => {
    answer(request, response).catch((error: unknown) => {
      needs.logError(error);
      response.destroy();
    });
  });
  http.timeout = LIMITS.silenceMs;
  http.maxConnections = 2 * LIMITS.connections;
  const byAddress = new Allowance(CONNECTIONS_PER_SOCKET * LIMITS.connectionsPerAddress);
  http.on('connection', (stream) => {
    const giveBack = byAddress.take(peerOf(site, stream));
    if (giveBack) stream.once('close', giveBack);
    else stream.destroy();
  });

  await once(http.listen({ host: site.host, port: site.port, backlog: BACKLOG }), 'listening');
  // A connection that cannot be accepted is no reason to drop the others.
  http.on('error', needs.logError);

  const sockets = new Sockets({ ...needs, build: page.build });
  http.on('upgrade', (request, stream, head) => {
    const isOurs = isOurHost(site, request) && isOurOrigin(site, request);
    if (isOurs && pathOf(request) === SOCKET_PATH) {
      sockets.accept(request, stream, head, clientOf(site, request));
      return;
    }
    const status = isOurs ? '404 Not Found' : '403 Forbidden';
    stream.on('error', () => undefined).once('finish', () => stream.destroy());
    stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`);
  });

  const { port } = http.address() as AddressInfo;
  return {
    port,
    url: `http://${urlHost(site.host)}:${port}/`,
    playersUrl: playersUrl({ ...site, port }),
    async close() {
      const closed = new Promise((resolve) => http.close(resolve));
      http.closeAllConnections();
      await Promise.all([closed, sockets.close()]);
    },
  };
}

function say(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(`${text}\n`);
}
