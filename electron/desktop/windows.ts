import {
  app,
  BrowserWindow,
  type BrowserWindowConstructorOptions,
  type WebContents,
} from 'electron';
import { join } from 'node:path';
import type { WindowRole } from '../api/roles.ts';
import { PAGE_ORIGIN } from './app-protocol.ts';
import { localeTag } from './regional-format.ts';

/** The darkest baize, so that nothing flashes white in a dim room. */
const BACKGROUND = '#0b1f18';

const roles = new WeakMap<WebContents, WindowRole>();

export function roleOf(page: WebContents): WindowRole {
  return roles.get(page) ?? 'display';
}

/** Opens one of the app's screens. Should its page crash, it comes back from the snapshot. */
export function openWindow(
  route: string,
  role: WindowRole,
  options: BrowserWindowConstructorOptions = {},
): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Shutbox',
    width: 1366,
    height: 768,
    minWidth: 960,
    minHeight: 600,
    backgroundColor: BACKGROUND,
    autoHideMenuBar: true,
    ...options,
    webPreferences: {
      preload: join(import.meta.dirname, '..', 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      // The warning must sound even when another window is in front.
      backgroundThrottling: false,
    },
  });
  roles.set(window.webContents, role);
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit' || reason === 'launch-failed') return;
    // Reloading from inside this event crashes the main process.
    setImmediate(() => window.isDestroyed() || window.webContents.reload());
  });
  showScreen(window, route);
  return window;
}

/** A page that has loaded goes to another screen without loading again. */
export function showScreen(window: BrowserWindow, route: string): void {
  // A page's own locale follows the system's language, and not its region.
  const locale = localeTag(app.getSystemLocale());
  // A load fails only when the window is closed or sent elsewhere in the middle of it.
  window.loadURL(`${PAGE_ORIGIN}/index.html?locale=${locale}#${route}`).catch(() => undefined);
}

export function bringToFront(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}
