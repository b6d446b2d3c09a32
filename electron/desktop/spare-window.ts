import type { BrowserWindow } from 'electron';

/** A window costs a process and its memory, and a TV that waited long would open on a later page. */
const KEPT_MS = 5000;

/** A hidden window, opened ahead of the click that may ask for it. */
export class SpareWindow {
  readonly #open: (route: string) => BrowserWindow;
  #kept: { window: BrowserWindow; route: string; expiry: NodeJS.Timeout } | null = null;

  constructor(openHidden: (route: string) => BrowserWindow) {
    this.#open = openHidden;
  }

  prepare(route: string): void {
    if (this.#kept?.route === route) return;
    const window = this.take(route);
    this.#kept = { window, route, expiry: setTimeout(() => this.#release()?.destroy(), KEPT_MS) };
  }

  /** Still hidden. It is a new one unless that screen was prepared. */
  take(route: string): BrowserWindow {
    const fits = this.#kept?.route === route;
    const window = this.#release();
    if (window && fits) return window;
    window?.destroy();
    return this.#open(route);
  }

  #release(): BrowserWindow | undefined {
    const { window, expiry } = this.#kept ?? {};
    this.#kept = null;
    clearTimeout(expiry);
    return window;
  }
}
