// The app, with boxes and other devices to plug into it.
import { expect, onTestFinished, vi } from 'vitest';
import { STANDARD } from '../../../electron/core/game/rules.ts';
import { TestApp } from '../../support/open-app.ts';
import { PtyBox } from '../../support/pty-box.ts';
import { Pty } from '../../support/pty.ts';
import { Usb } from './usb.ts';

export const HOME = { table: 'home' };
export const PLAIN = { kind: 'plain' };

export class Pub extends TestApp {
  usb = new Usb(this.scratch.file('usb'));
  chosenFile = this.scratch.file('capture.jsonl');
  #unplug = [];

  constructor() {
    super();
    vi.stubEnv('PATH', this.usb.PATH);
    onTestFinished(async () => {
      await this.close();
      await Promise.all(this.#unplug.map((unplug) => unplug()));
      vi.unstubAllEnvs();
      expect(this.faults).toEqual([]);
    });
  }

  get table() {
    return this.app.tables.home;
  }

  /** Adds a table as a tournament would. */
  addTable(id, name, tournament = { id: 'cup', started: true }) {
    return this.app.tables.add({ id, name, tournament });
  }

  command(command) {
    return this.call('table.command', { ...HOME, command });
  }

  type(...dice) {
    return this.command({ type: 'typed-roll', dice });
  }

  async tap(...tiles) {
    for (const tile of tiles) await this.call('table.flip', { ...HOME, tile });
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
    await expect.poll(() => this.app.tables.get(table).box.port.address.usb).not.toBeNull();
  }

  start(box?, rules = {}, seats = [{ name: 'Ann' }, { name: 'Bob' }]) {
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
