import { EventEmitter } from 'node:events';
import { makeBoxLine, type Hello } from '../../../firmware-protocol/box-frames.ts';
import { NO_ROLLS, withRoll, type FaceCounts } from './fairness.ts';
import type { LinkStatus } from '../../devices/link/link.ts';
import { SwitchHealth } from './switch-health.ts';
import type { Reading, TableBox } from '../../devices/link/linked-box.ts';
import type { Table } from '../tables/table.ts';
import { Capture } from './captures/capture.ts';
import type { Register } from './known-boxes.ts';

/** The raw stream would fill a capture in minutes, and bears on no verdict. */
const RAW_STREAM = /^\$(WATCH|SWITCHES|LEVELS),/;

interface MonitorEvents {
  /** The table has another box. */
  box: [box: TableBox];
  /** The box has answered, gone, or been found on another port. */
  news: [];
  /** An intact line that is no reading, such as a set-up frame. */
  line: [line: string];
}

/** Keeps an eye on whichever box a table has, always, so that the evidence is there afterwards. */
export class Monitor extends EventEmitter<MonitorEvents> {
  readonly table: Table;
  readonly capture = new Capture();
  health = new SwitchHealth();
  counts = { readings: 0, reconnects: 0, restarts: 0 };
  /** Dice that are laid for calibration are no rolls. */
  countsRolls = true;

  readonly #register: Register;
  #box: TableBox | null = null;
  #last: Reading | null = null;
  #wasLost = false;
  /** The counts of boxes that have had this link before the present one. */
  readonly #earlier = new Map<string, Monitor['counts']>();
  /** Of a box that is not in the register: a simulated one, or a fresh one. */
  #tally = NO_ROLLS;

  constructor(table: Table, register: Register) {
    super();
    this.table = table;
    this.#register = register;
    table.on('change', () => this.follow());
  }

  get tally(): FaceCounts {
    return this.#register.get(this.table.box.expected ?? '') ?? this.#tally;
  }

  clearFaces(): void {
    const known = this.#register.get(this.table.box.expected ?? '');
    if (known) this.#register.change(known.id, NO_ROLLS);
    this.#tally = NO_ROLLS;
  }

  follow(): void {
    const { box, live } = this.table;
    if (box !== this.#box) this.#attach(box);
    this.capture.follow(live, box.reading);
  }

  #attach(box: TableBox): void {
    this.#box?.removeAllListeners();
    this.#box = box;
    this.#earlier.clear();
    this.#startAfresh();
    // A table tells of no change that is still on its way to the disk, so the capture looks too.
    box.on('coming', () => this.follow());
    if (box.hello) this.capture.heard(makeBoxLine(box.hello).trimEnd(), false);
    box.on('status', (status) => this.#takeStatus(status));
    box.on('reading', (reading) => this.#takeReading(reading));
    box.on('address', () => this.emit('news'));
    box.on('sent', (line) => RAW_STREAM.test(line) || this.capture.sent(line));
    box.on('line', (line, bad) => {
      if (bad || !RAW_STREAM.test(line)) this.capture.heard(line, bad);
      if (!bad) this.emit('line', line);
    });
    this.emit('box', box);
    this.emit('news');
  }

  #startAfresh(): void {
    this.health = new SwitchHealth();
    this.counts = { readings: 0, reconnects: 0, restarts: 0 };
    this.#last = null;
    this.#wasLost = false;
    this.#tally = NO_ROLLS;
  }

  #takeStatus(status: LinkStatus): void {
    if (status.phase === 'trouble') this.capture.note(status.trouble.message);
    if (status.phase === 'connected') this.#greet(status.box);
    this.#wasLost = status.phase !== 'connected' && this.#last !== null;
    this.emit('news');
  }

  #greet({ id }: Hello): void {
    if (this.#last && this.#last.box.id !== id) {
      this.#earlier.set(this.#last.box.id, this.counts);
      this.#startAfresh();
      this.counts = this.#earlier.get(id) ?? this.counts;
      this.#wasLost = this.#earlier.has(id);
    }
    if (this.#wasLost) this.counts.reconnects++;
  }

  #takeReading(reading: Reading): void {
    const { box, state } = reading;
    const last = this.#last?.state;
    this.#last = reading;
    this.follow();
    this.capture.read(reading);
    this.counts.readings++;
    this.health.take(state.tiles, performance.now(), this.table.playing);
    // The roll that a box shows when it is first heard may have been counted in an earlier run.
    if (!last) return;

    const restarted = last.boot !== state.boot;
    if (restarted) this.counts.restarts++;
    const { roll } = state;
    if (!roll || !this.countsRolls || (!restarted && roll.number === last.roll?.number)) return;
    if (this.#register.get(box.id)) this.#register.countRoll(box.id, roll.dice);
    else this.#tally = withRoll(this.#tally, roll.dice);
  }
}
