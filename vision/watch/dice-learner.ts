// Learns the size of the dice, and how a flat one leans, from two throws.
import type { FoundDie, ReadDice } from '../dice/found-die.ts';
import { contains, distance, invert, project, squareTo } from '../geometry.ts';
import { mean } from '../numbers.ts';
import type { Point } from '../picture.ts';
import { flatLean } from './lean.ts';
import { SMALLEST_DIE } from './picture-faults.ts';
import type { Shot } from './squared-pair.ts';

export const THROWS = 2;

interface Sample {
  readonly size: number;
  readonly leanOffset: Point;
}

export class DiceLearner {
  throws = 0;
  dice: readonly FoundDie[] = [];
  /** The latest change in the tray left dice that could not be read. */
  isUnread = false;
  areSmall = false;
  readonly #readDice: ReadDice;
  readonly #samples: Sample[] = [];
  /** Where dice lay at the last look, as shares of the box. Null before the first. */
  #lying: Point[] | null = null;

  constructor(readDice: ReadDice) {
    this.#readDice = readDice;
  }

  get hasLooked(): boolean {
    return this.#lying !== null;
  }

  /** Medians, so that one cocked die does no harm. */
  get learned(): { dieSize: number; leanOffset: Point } {
    const median = (measure: (sample: Sample) => number): number => {
      const values = this.#samples.map(measure).sort((a, b) => a - b);
      const middle = values.slice((values.length - 1) >> 1, (values.length >> 1) + 1);
      return Math.round(1000 * mean(middle)) / 1000;
    };
    return {
      dieSize: median(({ size }) => size),
      leanOffset: {
        x: median(({ leanOffset }) => leanOffset.x),
        y: median(({ leanOffset }) => leanOffset.y),
      },
    };
  }

  async find({ picture, corners }: Shot): Promise<FoundDie[]> {
    const leanAt = flatLean(corners, picture, { x: 0, y: 0 });
    const found = await this.#readDice(picture, { area: corners, leanAt });
    return found.filter((die) => contains(corners, die));
  }

  /** The box has been disturbed and is still again. The dice that lie there at first are no throw. */
  async add(shot: Shot): Promise<void> {
    const { picture, corners } = shot;
    const leanAt = flatLean(corners, picture, { x: 0, y: 0 });

    const [toSquare, fromSquare] = [invert(squareTo(corners)), squareTo(corners)];
    const inTray = await this.find(shot);
    const before = this.#lying?.map((place) => project(fromSquare, place));
    const moved = inTray.filter((die) =>
      before?.every((place) => distance(place, die) > die.size / 3),
    );
    const sure = inTray.filter((die) => die.sure);
    // A throw that cannot be read stays new, for the next picture.
    if (moved.length === 0 || sure.length === 2) {
      this.#lying = inTray.map((die) => project(toSquare, die));
    }
    if (moved.length === 0) return;

    this.dice = sure.length === 2 ? sure : inTray;
    this.isUnread = sure.length !== 2;
    if (this.isUnread) return;
    this.areSmall = sure.some(({ size }) => size < SMALLEST_DIE);
    if (this.areSmall) return;
    this.throws++;
    for (const die of sure) {
      const flat = leanAt(die);
      this.#samples.push({
        size: die.size,
        leanOffset: { x: die.lean.x - flat.x, y: die.lean.y - flat.y },
      });
    }
  }
}
