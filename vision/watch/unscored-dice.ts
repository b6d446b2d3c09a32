// The last check on all that tells a throw from a nudge. It trusts none of it, and only compares
// what lies in the tray with what was last scored.
import type { FoundDie } from '../dice/found-die.ts';
import { distance } from '../geometry.ts';
import type { Point } from '../picture.ts';
import type { Gap } from './tiles-at-roll.ts';
import type { TrayDie } from './tray-die.ts';
import type { Throw } from './tray-watcher.ts';

/** In sizes of a die. A knock shifts one by less. */
const MOVED = 0.4;

/** Takes a place in the picture to where it would be if the box had never moved. */
type OnBox = (place: Point) => Point;

export class UnscoredDice {
  #scored: FoundDie[] | null = null;

  /** A throw has been told, or the dice are nobody's: those that next lie still are accounted for. */
  forget(): void {
    this.#scored = null;
  }

  /** A roll to ask about, if play has gone on as if dice that were never scored were one. */
  see(
    lying: readonly TrayDie[],
    onBox: OnBox,
    gap: Gap | null,
    isOneLikely: boolean,
  ): Throw | null {
    const scored = (this.#scored ??= lying.map(({ die }) => ({ ...die, ...onBox(die) })));
    if (!gap) return null;
    const isScored = ({ die }: TrayDie): boolean =>
      scored.some(
        (old) =>
          (old.face === die.face || !old.sure || !die.sure) &&
          distance(old, onBox(die)) < MOVED * die.size,
      );
    const moved = lying.filter((one) => !isScored(one) && one.stoppedAt < gap.toMs);
    if (moved.length === 0) return null;
    const dice = isOneLikely ? moved : [...new Set([...moved, ...lying])];
    const stoppedAtMs = Math.max(gap.fromMs, Math.min(...moved.map(({ stoppedAt }) => stoppedAt)));
    return {
      dice: dice.slice(0, 2).map(({ die }) => ({ ...die, sure: false })),
      stoppedAtMs,
      earliestMs: gap.fromMs,
    };
  }
}
