import { EventEmitter } from 'node:events';
import type { Hello } from '../../../firmware-protocol/box-frames.ts';
import { sameDice, type Dice } from '../../core/game/dice.ts';
import type { Box } from '../../devices/box.ts';
import type { Link, LinkStatus, StateFrame } from '../../devices/link/link.ts';
import type { Table } from '../tables/table.ts';
import { Capture } from './captures/capture.ts';
import { NO_ROLLS, withRoll, type FaceCounts } from './fairness.ts';
import type { KnownBoxes } from './known-boxes.ts';
import { SwitchHealth } from './switch-health.ts';

/** The raw stream would fill a capture in minutes, and affects no verdict. */
const RAW_STREAM = /^\$(WATCH|SWITCHES|LEVELS),/;

interface MonitorEvents {
  /** The box has answered, gone, or been found on another port. */
  news: [];
  /** An intact line that is no reading, such as a set-up frame. */
  line: [line: string];
}

/** Always records what a table’s box does, so that a fault can be looked into afterwards. */
export class Monitor extends EventEmitter<MonitorEvents> {
  readonly table: Table;
  readonly capture = new Capture();
  health = new SwitchHealth();
  counts = { readings: 0, reconnects: 0, restarts: 0 };
  /** Dice that are laid for calibration are no rolls. */
  countsRolls = true;

  readonly #known: KnownBoxes;
  #link: Link | undefined;
  #last: StateFrame | null = null;
  #wasLost = false;
  /** The counts of boxes that have had this link before the present one. */
  readonly #earlier = new Map<string, Monitor['counts']>();
  /** For a box that is not remembered: a simulated one, or one that is not set up. */
  #faceCounts = NO_ROLLS;

  constructor(table: Table, known: KnownBoxes) {
    super();
    this.table = table;
    this.#known = known;
    this.#attach(table.box);
    table.on('box', (box) => this.#attach(box));
    table.on('seated', (game) => this.capture.seated(game));
    table.on('judged', (...judged) =>
      this.capture.judged(table.box.link?.frame ?? null, ...judged),
    );
    table.on('judged', (input, _clock, events) => {
      if (input.type !== 'reading' || !table.box.camera?.isWatching) return;
      for (const event of events)
        if (event.type === 'roll') this.#countRoll(table.box.id, event.dice);
    });
  }

  get faceCounts(): FaceCounts {
    return this.#known.get(this.table.box.id ?? '') ?? this.#faceCounts;
  }

  clearFaces(): void {
    const box = this.#known.get(this.table.box.id ?? '');
    if (box) this.#known.change(box.id, NO_ROLLS);
    this.#faceCounts = NO_ROLLS;
  }

  #attach({ link }: Box): void {
    this.#link?.removeAllListeners();
    this.#link = link;
    this.#earlier.clear();
    this.#startAfresh();
    link
      ?.on('status', (status) => this.#takeStatus(status))
      .on('state', (frame) => this.#takeReading(frame))
      .on('address', () => this.emit('news'))
      .on('sent', (line) => RAW_STREAM.test(line) || this.capture.sent(line))
      .on('line', (line, bad) => {
        if (bad || !RAW_STREAM.test(line)) this.capture.heard(line, bad);
        if (!bad) this.emit('line', line);
      });
    this.emit('news');
  }

  #startAfresh(): void {
    this.health = new SwitchHealth();
    this.counts = { readings: 0, reconnects: 0, restarts: 0 };
    this.#last = null;
    this.#wasLost = false;
    this.#faceCounts = NO_ROLLS;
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

  #takeReading(reading: StateFrame): void {
    const { box, state } = reading;
    const last = this.#last?.state;
    this.#last = reading;

    this.capture.read(reading);
    this.counts.readings++;
    const { live, playing } = this.table;
    const rules = live && playing ? live.header.setup.rules : null;
    this.health.take(state.tiles, performance.now(), rules);
    // The roll that a box shows when it is first heard may have been counted in an earlier run.
    if (!last) return;

    const restarted = last.boot !== state.boot;
    if (restarted) this.counts.restarts++;
    const { roll } = state;
    if (!roll || !this.countsRolls) return;
    if (!restarted && roll.number === last.roll?.number && sameDice(roll.dice, last.roll.dice))
      return;
    // Beside a camera, the tray's rolls are not the game's.
    if (!this.table.box.camera) this.#countRoll(box.id, roll.dice);
  }

  #countRoll(box: Box['id'], dice: Dice): void {
    if (box && this.#known.get(box)) this.#known.countRoll(box, dice);
    else this.#faceCounts = withRoll(this.#faceCounts, dice);
  }
}
