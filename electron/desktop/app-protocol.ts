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

const RENDERER_FOLDER = join(import.meta.dirname, '..', 'renderer');

/** Must be called before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function serveAppScheme(): void {
  // `protocol.handle` would load the whole of Node's fetch before the first page: some 50 ms.
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  protocol.registerFileProtocol(SCHEME, ({ url }, answer) => {
    const [, file = ''] = /^\/((?:assets\/)?[\w-][\w.-]*)$/.exec(new URL(url).pathname) ?? [];
    const mimeType = CONTENT_TYPES[extname(file)];
    answer(mimeType ? { path: join(RENDERER_FOLDER, file), mimeType } : { error: FILE_NOT_FOUND });
  });
}

export function isAppPage(url: string | undefined): boolean {
  return url?.startsWith(`${PAGE_ORIGIN}/`) ?? false;
}
