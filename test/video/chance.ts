import { seededRandom, type Random } from '../../electron/core/game/dice.ts';

const STEPS = 2 ** 24;

export class Chance {
  readonly below: Random;

  constructor(seed: number) {
    this.below = seededRandom(seed);
  }

  within(low: number, high: number): number {
    return low + ((high - low) * this.below(STEPS)) / STEPS;
  }

  about(reach: number): number {
    return this.within(-reach, reach);
  }

  happens(likelihood: number): boolean {
    return this.within(0, 1) < likelihood;
  }

  pick<T>(list: readonly T[]): T {
    return list[this.below(list.length)]!;
  }
}
