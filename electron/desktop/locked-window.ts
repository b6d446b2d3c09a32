import { Menu, type BrowserWindow } from 'electron';
import type { App } from '../app/app.ts';

/** Walk-up fills the screen. While its PIN has the window locked there is no menu, and so no shortcut. */
export function followLock(window: BrowserWindow, shutbox: App, installMenu: () => void): void {
  const { lock, home } = shutbox;
  let wasLocked: boolean | undefined;
  let wasUnattended = false;

  function review(): void {
    if (window.isDestroyed()) return;
    const { locked } = lock;
    const { unattended } = home.table;
    if (unattended !== wasUnattended || (locked && !wasLocked))
      window.setFullScreen(unattended || locked);
    if (locked !== wasLocked) {
      if (locked) removeMenu();
      else installMenu();
    }
    [wasLocked, wasUnattended] = [locked, unattended];
  }

  lock.on('change', review);
  review();
}

/** On macOS, null leaves the last menu in place, with its shortcuts. */
function removeMenu(): void {
  Menu.setApplicationMenu(process.platform === 'darwin' ? Menu.buildFromTemplate([]) : null);
}
