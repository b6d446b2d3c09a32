import type { FoundDie } from '../dice/found-die.ts';
import { contains, distance, grown } from '../geometry.ts';
import { SquaredPair, type Shot } from './squared-pair.ts';

/** As a share of the box: about a quarter of what one tile of twelve changes. */
const LEAST_CHANGE = 0.003;

/** Whether anything but the dice has moved. Taking them out must not pass for raising the tiles. */
export function hasTileMoved(before: Shot, now: Shot, dice: readonly FoundDie[]): boolean {
  const pair = new SquaredPair(before, now);
  const box = grown(now.corners, 0.02);
  let changed = 0;
  for (const [line, changes] of pair.changed.entries()) {
    for (const [column, change] of changes.entries()) {
      if (change < 1) continue;
      const place = pair.placeOf(column, line);
      const isDie = dice.some((die) => distance(die, place) < 2 * die.size);
      if (!isDie && contains(box, place)) changed++;
    }
  }
  return changed >= LEAST_CHANGE * pair.side ** 2;
}
