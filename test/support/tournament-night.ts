// Setting up and playing a tournament through the app's own requests.
import type { Page } from '@playwright/test';
import { CHANNELS } from '../../electron/api/channels.ts';
import { App, expect } from './app.ts';
import { loopbackAddress } from './network.ts';

/** Every launch that may serve phones takes this, so that nothing listens beyond this computer. */
export const LOOPBACK = { SHUTBOX_PHONE_ADDRESS: loopbackAddress() };

/** For a launch whose dates and money are read. */
export const BRITISH = {
  ...LOOPBACK,
  LANG: 'en_GB.UTF-8',
  LC_ALL: 'en_GB.UTF-8',
  LANGUAGE: 'en_GB',
};

const FIRST = 'Ann Bob Cy Dot Eve Fred Gus Hetty Ivy Joe Kit Lou Mabel Ned Olive Percy'.split(' ');
const LAST = 'Ashby Bell Cotton Dunn Eastwood Finch Garrow Hale'.split(' ');

/** Different names, as many as are asked for. */
export function names(count: number) {
  return Array.from({ length: count }, (_, n) => {
    const name = `${FIRST[n % 16]} ${LAST[(n + (n >> 4)) % 8]}`;
    return n < 128 ? name : `${name} ${n >> 7}`;
  });
}

/**
 * Follows topics as a TV of its own would, so that the window is sent only what it has asked for.
 * The updates wait in the main process as text, so that reading a draw costs it next to nothing.
 */
export async function watchViews({ electron, page }: App) {
  const watcher = await electron.evaluateHandle(
    ({ ipcMain }, { channels, url }) => {
      const updates = [];
      const replies = new Map();
      const sender = {
        once() {},
        isDestroyed: () => false,
        isCrashed: () => false,
        send: (channel, text) =>
          channel === channels.update ? updates.push(text) : replies.get(text)(),
      };
      const follow = (topic) =>
        new Promise((resolve) => {
          replies.set(topic, resolve);
          ipcMain.emit(channels.connect, { sender, senderFrame: { url } }, topic, [topic]);
        });
      return { updates, follow };
    },
    { channels: CHANNELS, url: page.url() },
  );
  let followed, view;
  return async (topic) => {
    if (topic !== followed) await watcher.evaluate(({ follow }, wanted) => follow(wanted), topic);
    followed = topic;
    for (const text of await watcher.evaluate(({ updates }) => updates.splice(0))) {
      const { patch, whole } = JSON.parse(text);
      view = patch && { ...(!whole && view), ...patch };
    }
    return view;
  };
}

export class Organiser {
  id = '';
  #call: (name: string, input?: unknown) => Promise<unknown>;
  #view: (topic: string) => unknown;

  constructor(call, view) {
    this.#call = call;
    this.#view = view;
  }

  static async at(app: App) {
    return new Organiser(app.call.bind(app), await watchViews(app));
  }

  async create(format, people: string[], tables: number, settings = {}) {
    this.id = await this.#call('tournaments.create', {
      settings: { name: 'The Oak Winter Cup', draw: 'as-listed', format, ...settings },
      tables,
    });
    await this.enter(people, 'add');
    return (await this.draw()).tables.map(({ id }) => id);
  }

  /** "Ann & Bob" is a pair. */
  enter(people: string[], repeats?: 'add' | 'skip') {
    const entrants = people.map((one) => one.split(' & '));
    return this.act({
      type: 'enter',
      entrants: entrants.map(([name, partner = null]) => ({ name, partner })),
      repeats,
    });
  }

  ask(name: string, input = {}) {
    return this.#call(name, { id: this.id, ...input });
  }

  act(command) {
    return this.ask('tournament.act', { command });
  }

  showOnTv() {
    return this.#call('window.showOnTv', { tournament: this.id });
  }

  async draw() {
    return this.#view(`draw:${this.id}`);
  }

  async wire(table: string, path: string) {
    await this.ask('tournament.setBox', { table, kind: 'none' });
    await this.#call('boxes.choose', { table, path });
  }

  /** Types the results of whatever is at the tables, this many times or to the end. */
  async typeResults(count = Infinity) {
    for (let typed = 0; typed < count;) {
      const matches = (await this.draw()).tables.flatMap(({ match }) => match ?? []);
      if (matches.length === 0) return;
      for (const { id, games, toThrow } of matches.slice(0, count - typed)) {
        const scores = toThrow.map(({ entrant }, seat) => ({
          entrant,
          score: ((entrant * 7 + id * 3) % 9) * toThrow.length + seat,
        }));
        await this.act({ type: 'score', match: id, game: games.length, scores });
        typed++;
      }
    }
  }
}

/** The TV's window, which may have been there, hidden, before `open`. */
export async function tvAfter({ electron }: App, open: () => Promise<unknown>) {
  await open();
  let page: Page;
  await expect(async () => {
    page = electron.windows().find((one) => one.url().includes('#/tv'));
    const window = await electron.browserWindow(page);
    expect(await window.evaluate((tv) => tv.isVisible())).toBe(true);
  }).toPass({ intervals: [20], timeout: 30_000 });
  const tv = new App(electron, page);
  await page.locator('main').waitFor();
  return tv;
}

export async function closeTv({ electron, page }: App) {
  const window = await electron.browserWindow(page);
  await Promise.all([page.waitForEvent('close'), window.evaluate((tv) => tv.close())]);
}

/** The next dialog for a file is answered with this path. */
export function answerDialogs(app: App, path: string) {
  return app.electron.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
  }, path);
}

/** Sets the main process's clock to a local time. It runs on from there. */
export function setClock(app: App, local: string) {
  return app.electron.evaluate((_, time) => {
    const ahead = new Date(time).getTime() - new Date().getTime();
    Date.now = () => new Date().getTime() + ahead;
  }, local);
}
