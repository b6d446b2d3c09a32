// The phones' page. It is small, so it is held in memory, and no request ever reaches the disk.
import Negotiator from 'negotiator';
import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { CONTENT_TYPES } from './content-types.ts';

/** Past this, Brotli takes many times as long for a few per cent. */
const BROTLI_QUALITY = 9;

const ENCODERS = {
  br: (body: Buffer) =>
    promisify(brotliCompress)(body, {
      params: {
        [constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY,
        [constants.BROTLI_PARAM_SIZE_HINT]: body.length,
      },
    }),
  gzip: (body: Buffer) => promisify(gzip)(body, { level: constants.Z_BEST_COMPRESSION }),
};
type Encoding = keyof typeof ENCODERS;

interface File {
  readonly type: string;
  readonly hash: string;
  readonly body: Buffer;
  /** Each is made when it is first asked for. */
  readonly encoded: Partial<Record<Encoding, Promise<Buffer>>>;
}

export interface Page {
  /** Differs between any two builds. */
  readonly build: string;
  /** Resolves to false, having sent nothing, if there is no such file. */
  send(path: string, request: IncomingMessage, response: ServerResponse): Promise<boolean>;
}

export async function loadPage(folder: string): Promise<Page> {
  const files = new Map<string, File>();
  const assets = (await readdir(join(folder, 'assets'))).map((name) => `assets/${name}`);
  for (const name of ['index.html', ...assets]) {
    const type = CONTENT_TYPES[extname(name)];
    if (!type) continue;
    const body = await readFile(join(folder, name));
    const hash = createHash('sha256').update(body).digest('base64url').slice(0, 16);
    files.set(name === 'index.html' ? '' : name, { type, hash, body, encoded: {} });
  }

  async function send(
    path: string,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<boolean> {
    const file = files.get(path);
    if (!file) return false;
    const etag = `W/"${file.hash}"`;
    response.setHeader('etag', etag);
    response.setHeader('vary', 'accept-encoding');
    // An asset's name changes with its contents.
    response.setHeader('cache-control', path ? 'public, max-age=31536000, immutable' : 'no-cache');
    if (request.headers['if-none-match']?.includes(etag)) {
      response.writeHead(304).end();
      return true;
    }
    const encoding = encodingFor(file, request);
    const body = encoding
      ? await (file.encoded[encoding] ??= ENCODERS[encoding](file.body))
      : file.body;
    if (encoding) response.setHeader('content-encoding', encoding);
    response.writeHead(200, { 'content-type': file.type, 'content-length': body.length }).end(body);
    return true;
  }

  return { build: files.get('')?.hash ?? '', send };
}

function encodingFor({ type }: File, request: IncomingMessage): Encoding | undefined {
  // A font is compressed already.
  if (type.startsWith('font/')) return undefined;
  const accepted = new Negotiator(request).encodings(['br', 'gzip']);
  return (['br', 'gzip'] as const).find((encoding) => accepted.includes(encoding));
}
