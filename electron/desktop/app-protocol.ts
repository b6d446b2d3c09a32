// Pages come from shutbox://app/, which serves the built renderer and nothing else on the disk.
import { app, protocol } from 'electron';
import { extname, join } from 'node:path';
import { CONTENT_TYPES } from '../server/content-types.ts';

const SCHEME = 'shutbox';
/** From Chromium's list of network errors. */
const FILE_NOT_FOUND = -6;

/** `npm run dev` serves the pages itself. */
export const PAGE_ORIGIN =
  (!app.isPackaged && process.env.ELECTRON_RENDERER_URL) || `${SCHEME}://app`;

/** A worker is bound by the policy that comes with its script, and not by its page's. */
const WORKER_POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'";

const RENDERER_FOLDER = join(import.meta.dirname, '..', 'renderer');

/** Must be called before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme: SCHEME,
      privileges: { standard: true, secure: true, codeCache: true, supportFetchAPI: true },
    },
  ]);
}

export function serveAppScheme(): void {
  // `protocol.handle` would load the whole of Node's fetch before the first page: some 50 ms.
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  protocol.registerFileProtocol(SCHEME, ({ url }, answer) => {
    const [, file = ''] = /^\/((?:assets\/)?[\w-][\w.-]*)$/.exec(new URL(url).pathname) ?? [];
    const mimeType = CONTENT_TYPES[extname(file)];
    const headers = { 'Content-Security-Policy': WORKER_POLICY };
    const found = { path: join(RENDERER_FOLDER, file), mimeType };
    answer(
      mimeType
        ? { ...found, ...(mimeType.endsWith('javascript') && { headers }) }
        : { error: FILE_NOT_FOUND },
    );
  });
}

export function isAppPage(url: string | undefined): boolean {
  return url?.startsWith(`${PAGE_ORIGIN}/`) ?? false;
}
