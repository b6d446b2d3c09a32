import { seededRandom, type Random } from '../../electron/core/game/dice.ts';

const STEPS = 2 ** 24;

/** Seeded, so that an emulated run is the same every time. */
export class Chance {
  below: Random;

  constructor(seed: number) {
    this.below = seededRandom(seed);
  }

  between(low: number, high: number) {
    return low + ((high - low) * (this.below(STEPS) + 0.5)) / STEPS;
  }

  /** Normal, with a standard deviation of 1. */
  gaussian() {
    return Math.sqrt(-2 * Math.log(this.between(0, 1))) * Math.cos(this.between(0, 2 * Math.PI));
  }

  shuffled(count: number) {
    const left = Array.from({ length: count }, (_, index) => index);
    return Array.from({ length: count }, () => left.splice(this.below(left.length), 1)[0]);
  }
}
