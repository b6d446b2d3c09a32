import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

export type Dice = readonly [number] | readonly [number, number];
export type DiceCount = 1 | 2;

/** Draws a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

export function seededRandom(seed: number): Random {
  const generator = mersenne(seed);
  return (bound) => uniformInt(generator, 0, bound - 1);
}

export function rollDice(count: DiceCount, random: Random): Dice {
  const first = 1 + random(6);
  return count === 1 ? [first] : [first, 1 + random(6)];
}

export function sumDice([first, second = 0]: Dice): number {
  return first + second;
}

export function sameDice(a: Dice, b: Dice): boolean {
  return a[0] === b[0] && a[1] === b[1];
}
