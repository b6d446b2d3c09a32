import type { FoundDie } from '../dice/found-die.ts';
import { distance, middleOf } from '../geometry.ts';
import { best, cosine, quantile } from '../numbers.ts';
import type { Point } from '../picture.ts';
import { shareMarked } from './cells.ts';
import type { Scene } from './scene.ts';

/** A die that is not sure after this many readings will not become so. */
export const MOST_READINGS = 4;
/** How like its first look a die must stay. Shadows leave more, and a turn or a slide less. */
const SAME_LOOK = 0.8;
/** A die that seemed to have left was only hidden, if its place looks this much as it did. */
const VERY_SAME_LOOK = 0.95;

const NEW_MS = 4000;
const BREAK_MS = 200;
const PLAYABLE_MS = 400;
/** In sizes of a die. */
const SAME_PLACE = 0.2;

/** The share of what surrounds a place that is a hand. */
export function handRound(scene: Scene, place: Point, size: number): number {
  return shareMarked(scene.cells.around(place, 1.1 * size, 1.6 * size), scene.hand);
}

/** A die at one place in the tray. Its cells say whether it is still there, so the reader need not. */
export class TrayDie {
  readonly stoppedAt: number;
  /** The picture there had not changed, so the reader must have overlooked it until now. */
  readonly isOld: boolean;
  readonly firstSeenAt: number;
  /** How many times running it has been read with no hand beside it. */
  clearReadings = 1;
  /** When it was last seen in its place. */
  seenAt: number;
  /** Since when it had been there without a break. */
  seenSince: number;
  /** Its place has been seen without it since. */
  hasLeft = false;
  leftAt = Infinity;
  /** A hand has been on its place since. */
  isHandled = false;
  /** Since it left, the whole tray has been seen without it. What comes to its place is new. */
  isGone = false;
  readonly #scene: Scene;
  readonly #readings: FoundDie[];
  readonly #cells: number[];
  readonly #ring: number[];
  readonly #look: Float32Array;
  readonly #lookNow: Float32Array;
  #die: FoundDie;
  #hasLook = true;

  constructor(die: FoundDie, scene: Scene, atMs: number) {
    this.#die = { ...die, sure: false };
    this.#readings = [die];
    this.#scene = scene;
    this.#cells = scene.cells.around(die, 0, die.size);
    this.#ring = scene.cells.around(die, 1.1 * die.size, 1.6 * die.size);
    this.#look = this.#readLook(new Float32Array(3 * this.#cells.length));
    this.#lookNow = this.#look.slice();
    this.firstSeenAt = this.seenSince = this.seenAt = atMs;
    const { movedAt, replacedAt, veiled } = scene.background;
    const stillMs = quantile(
      this.#cells.map((cell) => atMs - (movedAt[cell] ?? 0)),
      0.05,
    );
    const isNew = (cell: number): boolean =>
      veiled[cell] === 1 || atMs - (replacedAt[cell] ?? 0) < NEW_MS;
    this.isOld = stillMs > NEW_MS || this.#cells.filter(isNew).length < 0.1 * this.#cells.length;
    this.stoppedAt = atMs - Math.min(stillMs, NEW_MS);
  }

  /** It is sure if the reader was, twice running, and never sure of another face. */
  get die(): FoundDie {
    return this.#die;
  }

  get lastReading(): FoundDie {
    return this.#readings.at(-1) ?? this.#die;
  }

  /** It lay in view for long enough to be played, and then a hand took it. */
  get wasPickedUp(): boolean {
    const hasLain = this.#die.sure && this.seenAt - this.stoppedAt >= PLAYABLE_MS;
    return hasLain && this.isHandled && this.hasLeft;
  }

  /** Whether a die that the reader has found is this one, rather than another that has taken its place. */
  is(found: FoundDie): boolean {
    const { face, sure, size } = this.#die;
    if (sure && found.sure && face !== found.face) return false;
    return distance(found, this.#die) < SAME_PLACE * size;
  }

  read(die: FoundDie, isCrowded: boolean): void {
    this.clearReadings = isCrowded ? 0 : this.clearReadings + 1;
    const readings = this.#readings;
    const before = readings.at(-1);
    if (readings.push(die) > MOST_READINGS) readings.shift();
    const votes = ({ face }: FoundDie): number =>
      readings.reduce((all, one) => all + (one.face === face ? (one.sure ? 3 : 1) : 0), 0);
    const { face } = best(readings, votes) ?? die;
    const agree = readings.every((one) => !one.sure || one.face === face);
    const sure = agree && (this.#die.sure || (die.sure && before?.sure === true));
    this.#die = { ...this.#die, face, sure, lean: middleOf(readings.map(({ lean }) => lean)) };
  }

  /** After a knock it is somewhere near here, and must be found again. */
  displace(carry: (place: Point) => Point): void {
    this.#die = { ...this.#die, ...carry(this.#die) };
    this.#hasLook = false;
    this.seenAt--;
    this.hasLeft = true;
  }

  watch(atMs: number): void {
    if (!this.#hasLook || this.isGone) return;
    const { shade, background } = this.#scene;
    const { doubtful, moved } = background;
    const likeness = cosine(this.#look, this.#readLook(this.#lookNow));
    if (likeness >= (this.hasLeft ? VERY_SAME_LOOK : SAME_LOOK)) {
      if (atMs - this.seenAt > BREAK_MS) this.seenSince = atMs;
      this.seenAt = atMs;
      this.isHandled = this.hasLeft = false;
      this.leftAt = Infinity;
    } else if (shareMarked(this.#ring, shade) + shareMarked(this.#ring, doubtful) > 0.15) {
      this.isHandled = true;
    } else if (shareMarked(this.#cells, moved) < 0.1) {
      this.hasLeft = true;
      this.leftAt = Math.min(this.leftAt, atMs);
    }
  }

  /** Each colour less its mean. */
  #readLook(into: Float32Array): Float32Array {
    const [cells, { colours }] = [this.#cells, this.#scene.background];
    for (let channel = 0; channel < 3; channel++) {
      let total = 0;
      for (const cell of cells) total += colours[cell * 3 + channel] ?? 0;
      for (let at = 0; at < cells.length; at++) {
        into[at * 3 + channel] =
          (colours[(cells[at] ?? 0) * 3 + channel] ?? 0) - total / cells.length;
      }
    }
    return into;
  }
}
