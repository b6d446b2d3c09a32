// A venue that can be closed and opened again, with boxes and other devices to plug into it.
import { expect, onTestFinished, vi } from 'vitest';
import { seededRandom } from '../../../electron/core/game/dice.ts';
import { STANDARD } from '../../../electron/core/game/rules.ts';
import { dispatcher } from '../../../electron/app/dispatch.ts';
import { Venue } from '../../../electron/app/app.ts';
import { PtyBox } from '../../support/pty-box.ts';
import { Pty } from '../../support/pty.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { Usb } from './usb.ts';

export const HOME = { table: 'home' };

export class Pub {
  scratch = scratchFolder();
  usb = new Usb(this.scratch.file('usb'));
  /** What every file dialog answers. */
  file = this.scratch.file('capture.jsonl');
  venue: Venue;
  #dispatch;
  #faults = [];
  #unplug = [];

  constructor() {
    vi.stubEnv('PATH', this.usb.PATH);
    onTestFinished(async () => {
      await this.venue?.close();
      await Promise.all(this.#unplug.map((unplug) => unplug()));
      vi.unstubAllEnvs();
      this.scratch.remove();
      expect(this.#faults).toEqual([]);
    });
  }

  async open() {
    await this.venue?.close();
    const shell = {
      logError: (error) => this.#faults.push(error),
      chooseFileToSave: async () => this.file,
      chooseFileToOpen: async () => this.file,
    };
    this.venue = new Venue({ dataDir: this.scratch.file('data'), random: seededRandom(1), shell });
    this.#dispatch = dispatcher(this.venue);
    await this.venue.load();
    return this;
  }

  async call(name, input?) {
    const outcome = await this.#dispatch(name, input);
    if (!outcome.ok) throw new Error(outcome.message);
    return outcome.reply;
  }

  view(topic) {
    return this.venue.views.snapshot()[topic];
  }

  get home() {
    return this.view('table:home');
  }

  shows(topic, part) {
    return expect.poll(() => this.view(topic)).toMatchObject(part);
  }

  async plugBox(name, device, identity?) {
    const box = new PtyBox(this.scratch.file(name), identity);
    this.#unplug.push(() => box.stop());
    await this.usb.plug(box.pty, device);
    return box;
  }

  /** Something that is no box. `heard` is all that has been sent to it. */
  async plugOther(name, device) {
    const pty = new Pty(this.scratch.file(name));
    const heard = [];
    pty.onLine = (line) => heard.push(line);
    this.#unplug.push(() => pty.unplug());
    await this.usb.plug(pty, device);
    return { pty, heard };
  }

  /** Chooses the box's port, and waits until the app knows what device is on it. */
  async choose(box, table = 'home') {
    await this.call('boxes.choose', { table, path: box.path });
    await this.shows(`table:${table}`, { box: { phase: 'connected' } });
    await expect.poll(() => this.venue.table(table).box.port.address.usb).not.toBeNull();
  }

  start(box?, rules = {}) {
    const seats = [{ name: 'Ann' }, { name: 'Bob' }];
    return this.call('table.start', {
      ...HOME,
      box,
      rules: { ...STANDARD, ...rules },
      seats,
      setAside: true,
    });
  }

  says(text) {
    return expect.poll(() => this.home.board?.prompt.text).toMatch(text);
  }
}
