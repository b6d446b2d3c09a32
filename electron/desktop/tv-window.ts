import { powerSaveBlocker, screen, type BrowserWindow, type Rectangle } from 'electron';
import { SpareWindow } from './spare-window.ts';
import { boundsFor, TvPlaceFile, type TvPlace } from './tv-place.ts';
import { bringToFront, openWindow, showScreen } from './windows.ts';

/** A drag reports every step. */
const SETTLE_MS = 300;

/** The one window for the TV. After a crash it is opened again where it was. */
export class TvWindow {
  /** While this is true, the window cannot be closed. */
  isLocked = (): boolean => false;

  readonly #file: TvPlaceFile;
  readonly #spare = new SpareWindow(openHidden);
  #window: BrowserWindow | null = null;
  #tournament: string | null = null;
  /** Where it belongs, while it is being opened again or waits for its display. */
  #belongs: TvPlace | null = null;

  constructor(dataDir: string) {
    this.#file = new TvPlaceFile(dataDir);
  }

  /** Draws it out of sight, so that `show` need not wait for a new process. */
  prepare(tournament: string | null): void {
    if (!this.#window) this.#spare.prepare(routeOf(tournament));
  }

  /** Fills a second screen if there is one. Otherwise it is a window, to drag or to fill with F11. */
  show(tournament: string | null): void {
    const isOther = tournament !== this.#tournament;
    this.#tournament = tournament;
    if (this.#window && isOther) this.#changeScreen(this.#window);
    else if (this.#window) bringToFront(this.#window);
    else if (this.#belongs) this.#openAt(this.#belongs);
    else this.#openOnSecondScreen();
    this.#remember();
  }

  /** If the TV was left open, has the app `show` the same again. */
  async reopen(show: (tournament: string | null) => Promise<void>): Promise<void> {
    const place = await this.#file.read();
    if (!place || this.#window) return;
    this.#belongs = place;
    // While its tournament cannot be opened, the page says so or shows the main table.
    await show(place.tournament).catch(() => this.show(place.tournament));
  }

  /** It has been closed on purpose, alone or with Shutbox. */
  forget(): Promise<void> {
    this.#window = this.#belongs = null;
    return this.#file.write(null);
  }

  #changeScreen(window: BrowserWindow): void {
    showScreen(window, routeOf(this.#tournament));
    if (window.isMinimized()) window.restore();
    window.moveTop();
  }

  #openOnSecondScreen(): void {
    const window = this.#spare.take(routeOf(this.#tournament));
    this.#adopt(window);
    const second = secondScreen();
    if (second) {
      // The TV may have been plugged in since the window was prepared.
      window.setContentBounds(second);
      window.setFullScreen(true);
    }
    window.show();
  }

  #openAt(place: TvPlace): void {
    const bounds = boundsFor(place, screen.getAllDisplays());
    const window = openWindow(routeOf(this.#tournament), 'display', { ...bounds, show: false });
    this.#adopt(window);
    // The keys stay with the main window.
    window.showInactive();
    if (bounds) {
      this.#belongs = null;
      return;
    }
    const moveIfThere = (): void => {
      if (!this.#belongs || !boundsFor(place, screen.getAllDisplays())) return;
      window.destroy();
      this.#openAt(place);
    };
    screen.on('display-added', moveIfThere);
    window.once('closed', () => screen.off('display-added', moveIfThere));
    // The user has given up on that display.
    window.once('enter-full-screen', () => (this.#belongs = null));
  }

  #adopt(window: BrowserWindow): void {
    this.#window = window;
    const awake = powerSaveBlocker.start('prevent-display-sleep');
    const settling = setTimeout(() => this.#remember(), SETTLE_MS);
    const moved = (): void => void settling.refresh();
    window.on('move', moved).on('resize', moved);
    window.on('enter-full-screen', moved).on('leave-full-screen', moved);
    // Only the user's closing sends this, and not `destroy`.
    window.on('close', (event) => (this.isLocked() ? event.preventDefault() : void this.forget()));
    window.once('closed', () => powerSaveBlocker.stop(awake));
  }

  #remember(): void {
    if (!this.#window || this.#window.isDestroyed()) return;
    const place = this.#belongs ?? this.#placeOf(this.#window);
    void this.#file.write({ ...place, tournament: this.#tournament });
  }

  #placeOf(window: BrowserWindow): TvPlace {
    const { id, bounds } = screen.getDisplayMatching(window.getBounds());
    return {
      tournament: this.#tournament,
      display: { id, bounds },
      bounds: window.isFullScreen() ? null : window.getBounds(),
    };
  }
}

/** Its page has the size of the TV already, and so is laid out only once. */
function openHidden(route: string): BrowserWindow {
  const second = secondScreen();
  return openWindow(route, 'display', { ...second, useContentSize: Boolean(second), show: false });
}

function routeOf(tournament: string | null): string {
  return tournament === null ? '/tv' : `/tv/${tournament}`;
}

function secondScreen(): Rectangle | undefined {
  // The pointer is on the screen that the organiser works at.
  const own = screen.getDisplayNearestPoint(screen.getCursorScreenPoint());
  return screen.getAllDisplays().find(({ id }) => id !== own.id)?.bounds;
}
