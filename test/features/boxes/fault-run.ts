// Whole games in real Electron, on a pty that suffers a fault before every roll and flip.
import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../../electron/core/game/dice.ts';
import { STANDARD } from '../../../electron/core/game/rules.ts';
import { stepsFor } from '../../support/act-out.ts';
import { expect } from '../../support/app.ts';
import { pencilGame } from '../../support/pencil-game.ts';
import { PtyBox } from '../../support/pty-box.ts';
import { Pty } from '../../support/pty.ts';
import { PRINTER, UNO, Usb } from './usb.ts';

const NAMES = ['Ann', 'Bob'];

export class FaultRun {
  /** For each kind of fault, the times from the box being back to a flip showing on screen. */
  recoveries: Record<string, number[]> = {};
  games = 0;
  /** All that was sent to devices that nobody chose. */
  sentToOthers: string[] = [];
  app;
  #scratch;
  #usb: Usb;
  #box: PtyBox;
  #random = seededRandom(4);
  #paths = 0;

  async start(launch, scratch) {
    this.#scratch = scratch;
    this.#usb = new Usb(scratch.file('usb'));
    this.#box = new PtyBox(scratch.file('tty0'));
    await this.#usb.plug(this.#box.pty, UNO);
    this.app = await launch([], { PATH: this.#usb.PATH });
    await this.app.button('Connect a wired box').click();
    await this.app.button(/Arduino/).waitFor();
    const listings = this.#usb.listings;
    await this.app.button(/Arduino/).click();
    await expect(this.app.page.getByText('is ready.')).toBeVisible();
    // The app learns the box's serial number from the next listing.
    await expect.poll(() => this.#usb.listings).toBeGreaterThan(listings);
    return this;
  }

  stop() {
    return this.#box.stop();
  }

  /** Each ends with the box able to answer again. */
  faults = {
    'unplug when idle': async () => {
      await this.#unplug();
      await this.#plug();
    },
    'unplug in a flood': async () => {
      for (let line = 0; line < 3000; line++) this.#box.report();
      await sleep(this.#random(15));
      await this.#unplug();
      await this.#plug();
    },
    reset: async () => this.#box.reset(),
    silence: async () => {
      const { pty } = this.#box;
      pty.write = () => {};
      await this.#offline();
      delete pty.write;
    },
    'a new path': async () => {
      await this.#unplug();
      await this.#plug(this.#scratch.file(`tty${++this.#paths}`));
    },
    'a foreign device': async () => {
      await this.#unplug();
      // Every other one passes for the box, so that it is opened and has to be seen through.
      const disguised = this.recoveries['a foreign device'].length % 2 === 0;
      const other = new Pty(this.#box.path);
      other.onLine = (line) =>
        disguised ? other.write('ok T:21.0 /0.0\n') : this.sentToOthers.push(line);
      await this.#usb.plug(other, disguised ? UNO : PRINTER);
      await sleep(900);
      await this.#usb.unplug(other);
      await this.#plug();
    },
    'megabytes with no newline': async () => this.#box.pty.write('x'.repeat(2 ** 21)),
  };

  /** Plays until `count` faults have been suffered, and then to the end of that game. */
  async suffer(count: number, afterFault: (done: number) => unknown = () => {}) {
    const kinds = Object.keys(this.faults);
    for (const kind of kinds) this.recoveries[kind] = [];
    let done = 0;
    while (done < count) {
      const game = pencilGame(STANDARD, NAMES, this.#random);
      await this.#startGame();
      for (const step of stepsFor(game)) {
        if (done < count) {
          await this.#inflict(kinds[done % kinds.length]);
          await afterFault(++done);
        }
        step(this.#box);
      }
      await this.#checkScores(game);
    }
  }

  /** Of the main process, which holds the link. */
  async vitals() {
    const { rss, heapUsed, cpuMs } = await this.app.electron.evaluate(() => {
      const { user, system } = process.cpuUsage();
      process.getBuiltinModule('v8').setFlagsFromString('--expose-gc');
      process.getBuiltinModule('vm').runInNewContext('gc')();
      return { ...process.memoryUsage(), cpuMs: (user + system) / 1000 };
    });
    const handles = readdirSync(`/proc/${this.app.electron.process().pid}/fd`).length;
    return { rss, heapUsed, cpuMs, handles };
  }

  async #startGame() {
    this.#box.raiseAll();
    const seats = NAMES.map((name) => ({ name }));
    await this.app.call('table.start', { table: 'home', rules: STANDARD, seats });
    await this.app.page.evaluate(() => (location.hash = '/table/home'));
    await this.app.says('Ann to roll');
  }

  async #inflict(kind: string) {
    // A roll that is lost with a reset is lost for good, so the last step must have arrived.
    await this.#flipAndBack();
    await this.faults[kind]();
    const backAt = performance.now();
    this.recoveries[kind].push((await this.#flipAndBack()) - backAt);
  }

  /** Slips with one tile, which changes no score. Gives the time at which the screen showed it. */
  async #flipAndBack() {
    const box = this.#box;
    const tiles = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    const isOpen = (tile) => Boolean(box.open & (1 << (tile - 1)));
    const tile = tiles.find((one) => !isOpen(one)) ?? 1;
    const showsAll = () => {
      const labels = tiles.map((one) => `Tile ${one}, ${isOpen(one) ? 'open' : 'shut'}`);
      return this.app.page.waitForFunction(
        (all) => all.every((label) => document.querySelector(`[aria-label="${label}"]`)),
        labels,
        { polling: 5, timeout: 30_000 },
      );
    };
    box.flip(tile);
    await showsAll();
    const shownAt = performance.now();
    box.flip(tile);
    await showsAll();
    return shownAt;
  }

  async #checkScores({ result }) {
    await expect(this.app.button('Rematch')).toBeVisible();
    for (const [name, total] of Object.entries(result.totals)) {
      const cells = this.app.page.getByRole('row', { name }).getByRole('cell');
      await expect(cells.last()).toHaveText(new RegExp(`^\\D*${total}\\D*$`));
    }
    this.games++;
  }

  #offline() {
    return this.app.says('Waiting for the box');
  }

  async #unplug() {
    await this.#usb.unplug(this.#box.pty);
    await this.#offline();
  }

  #plug(path?: string) {
    return this.#usb.plug(this.#box.pty, UNO, path);
  }
}
