import { screen, type BrowserWindow } from 'electron';
import { bringToFront, openWindow } from './windows.ts';

let tv: { readonly window: BrowserWindow; readonly route: string } | null = null;

/** Fills a second screen if there is one. Otherwise it is a window, to drag or to fill with F11. */
export function showOnTv(route: string): void {
  if (tv && !tv.window.isDestroyed()) {
    if (tv.route === route) {
      bringToFront(tv.window);
      return;
    }
    tv.window.destroy();
  }
  // The organiser has just clicked, so the pointer is on the screen that they work at.
  const own = screen.getDisplayNearestPoint(screen.getCursorScreenPoint());
  const second = screen.getAllDisplays().find(({ id }) => id !== own.id);
  tv = {
    route,
    window: openWindow(route, 'display', second && { ...second.bounds, fullscreen: true }),
  };
}
