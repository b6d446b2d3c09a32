import { fullBox, isSubset, type Tiles } from '../../core/game/tiles.ts';
import type { DiceReading, Reading } from '../../core/referee/reading.ts';

/** Notices dice that are thrown with every tile up, whether or not a game is on. */
export class Throws {
  #last: DiceReading | null = null;

  /** If this reading reports such a throw, returns one from just before it, for a new game to begin with. */
  hear(reading: Reading | null, tileCount: number): Reading | null {
    const last = this.#last;
    if (!reading?.dice || !reading.tiles) return null;
    const { dice, tiles } = reading;
    this.#last = dice;
    // What a box shows when it is first heard was thrown at some other time.
    if (last?.box !== dice.box) return null;

    const { roll, boot } = dice;
    if (roll && (roll.number !== last.roll?.number || boot !== last.boot)) {
      if (roll.dice.length < 2 || !allUp(roll.open, tileCount)) return null;
      const earlier = roll.number > 1 ? { ...roll, number: roll.number - 1 } : null;
      return { tiles: { ...tiles, open: roll.open }, dice: { ...dice, roll: earlier } };
    }
    const rollsOnScreen = !dice.hasTray && boot === last.boot && dice.presses !== last.presses;
    return rollsOnScreen && allUp(tiles.open, tileCount) ? { tiles, dice: last } : null;
  }
}

export function allUp(open: Tiles, tileCount: number): boolean {
  return isSubset(fullBox(tileCount), open);
}
