import { FRAME_AND_CR } from '../../../../firmware-protocol/line.ts';
import type { GameEvent } from '../../../core/game/events.ts';
import { listHappenings, type Sitting } from '../../tables/game-in-play.ts';
import type { Reading } from '../../../devices/link/linked-box.ts';
import type { CaptureEntry, GameEntry, LineEntry } from './capture-entries.ts';

export const MAX_ENTRIES = 10_000;
const DROPPED_AT_ONCE = 500;
const NO_EVENTS: readonly GameEvent[] = [];

/** The latest traffic at a table, with all else that its referee was told. */
export class Capture {
  #entries: CaptureEntry[] = [];
  /** What a replay needs of the entries that have been dropped. */
  #before: { hello?: CaptureEntry; game?: GameEntry; reading?: LineEntry } = {};
  #sitting: Sitting | null = null;
  #judged: Reading | null = null;
  #lastSent = '';

  get entries(): CaptureEntry[] {
    const { hello, game, reading } = this.#before;
    return [...[hello, game, reading].filter((entry) => entry !== undefined), ...this.#entries];
  }

  latest(count: number): CaptureEntry[] {
    return this.#entries.slice(-count);
  }

  note(text: string): void {
    this.#lastSent = '';
    this.#add({ type: 'note', at: Date.now(), text });
  }

  heard(whole: string, bad: boolean): void {
    // A frame can only be the end of its line. A slice would keep all the rest alive; a copy won't.
    const line = whole.length > FRAME_AND_CR ? structuredClone(whole.slice(-FRAME_AND_CR)) : whole;
    this.#addLine({ type: bad ? 'bad' : 'in', at: Date.now(), line });
  }

  /** A reading that the referee was given is in the capture already. */
  read(reading: Reading): void {
    if (reading !== this.#judged) this.heard(reading.line, false);
  }

  sent(line: string): void {
    if (line === this.#lastSent) return;
    this.#lastSent = line;
    this.#add({ type: 'out', at: Date.now(), line: line.trimEnd() });
  }

  /** Announcement before and after each reading. What the referee was told shows in how it has changed. */
  follow(sitting: Sitting | null, reading: Reading | null): void {
    const last = this.#sitting;
    this.#sitting = sitting;
    if (!sitting || sitting === last) return;

    const at = Date.now();
    const before = last?.header === sitting.header ? last : null;
    if (!before) {
      const { setup, startedAt } = sitting.header;
      const events = listHappenings(sitting.latest).map(({ event }) => event);
      const firstMeeting = sitting.referee.seen === null;
      this.#add({ type: 'game', at, startedAt, setup, firstMeeting, events });
    }
    const events = before ? eventsSince(before, sitting) : NO_EVENTS;
    const { contact, trayOverruled, clockFrom } = sitting.referee;
    const contactChanged = contact !== (before?.referee.contact ?? null);
    if (contactChanged && contact && reading) {
      this.#judged = reading;
      const { line } = reading;
      const warning = sitting.referee.warning?.kind ?? null;
      this.#addLine({ type: 'reading', at, clock: contact.heardAt, line, events, warning });
    } else if (contactChanged) {
      this.#add({ type: 'lost', at, clock: performance.now(), events });
    } else if (before) {
      const clock = clockFrom === before.referee.clockFrom ? performance.now() : clockFrom;
      this.#add({ type: 'scorer', at, clock, overrulesTray: trayOverruled, events });
    }
  }

  /** Of a run of heartbeats, or of junk, only the first and the last can bear on a verdict. */
  #addLine(entry: LineEntry): void {
    const last = this.#entries.at(-1);
    if (repeats(entry, last) && repeats(last, this.#entries.at(-2))) {
      this.#entries[this.#entries.length - 1] = { ...entry, count: (last.count ?? 1) + 1 };
    } else {
      this.#add(entry);
    }
  }

  #add(entry: CaptureEntry): void {
    this.#entries.push(entry);
    if (this.#entries.length <= MAX_ENTRIES) return;
    for (const dropped of this.#entries.splice(0, DROPPED_AT_ONCE)) this.#keepGist(dropped);
  }

  #keepGist(entry: CaptureEntry): void {
    const before = this.#before;
    if (entry.type === 'in' && entry.line.includes('$HELLO,')) before.hello = entry;
    if (entry.type === 'game') before.game = entry;
    // A press shows only against the reading before it. That one's events go into the game.
    if (entry.type === 'reading') before.reading = { ...entry, events: NO_EVENTS };
    if (entry.type === 'game' || entry.type === 'lost') delete before.reading;
    if (before.game && 'clock' in entry && entry.events.length > 0) {
      const events = before.game.events.concat(entry.events);
      const firstMeeting = before.game.firstMeeting && entry.type !== 'reading';
      before.game = { ...before.game, at: entry.at, firstMeeting, events };
    }
  }
}

function repeats(entry: LineEntry, last: CaptureEntry | undefined): last is LineEntry {
  if (last?.type !== entry.type || ('events' in entry && entry.events.length > 0)) return false;
  return entry.type === 'bad' || entry.line === last.line;
}

function eventsSince(before: Sitting, { latest }: Sitting): readonly GameEvent[] {
  if (latest === before.latest) return NO_EVENTS;
  const events: GameEvent[] = [];
  for (let one = latest; one && one !== before.latest; one = one.previous) events.push(one.event);
  return events.reverse();
}
