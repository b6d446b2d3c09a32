import { randomInt } from 'node:crypto';
import type { Sighting } from '../../api/camera-calls.ts';
import type { Doubt } from '../../api/camera-views.ts';
import type { Dice } from '../../core/game/dice.ts';
import { Refusal } from '../../core/game/refusal.ts';
import type { Tiles } from '../../core/game/tiles.ts';
import { rollName, type DiceReading } from '../../core/referee/reading.ts';

type SeenDice = NonNullable<Sighting['roll']>['dice'];

/** Counts a camera's rolls as a tray does, and holds a doubtful one back until it is answered. */
export class CameraRolls {
  boot = newBoot();
  latest: DiceReading['roll'] = null;
  #held: { readonly doubt: Doubt; readonly number: number; readonly open: Tiles } | null = null;

  get doubt(): Doubt | null {
    return this.#held?.doubt ?? null;
  }

  /** Rolls may have gone by unseen. Like a box that lost its power, it counts from nought again. */
  restart(): void {
    // A roll that awaits its tap has been given the next number of this count.
    if (this.#held) return;
    this.boot = newBoot();
    this.latest = null;
  }

  /** Returns the roll's name. */
  take(dice: SeenDice, open: Tiles): string {
    const held = this.#held;
    // A new throw replaces a doubtful one, unless that was played: then the referee has missed it.
    const number = held ? held.number + Number(held.open !== open) : (this.latest?.number ?? 0) + 1;
    const id = rollName(this.boot, number);
    const [first, second] = dice;
    if (first && dice.every(({ sure }) => sure)) {
      this.#held = null;
      this.latest = { number, open, dice: second ? [first.face, second.face] : [first.face] };
    } else {
      this.#held = { doubt: { id, dice }, number, open };
    }
    return id;
  }

  answer(doubt: string, dice: Dice): void {
    const held = this.#held;
    if (held?.doubt.id !== doubt) throw new Refusal('That roll is no longer in doubt.');
    this.#held = null;
    this.latest = { number: held.number, dice, open: held.open };
  }

  dropDoubt(): void {
    this.#held = null;
  }

  /** The dice were thrown again, though badly. */
  dropDoubtUnlessPlayed(open: Tiles): void {
    if (this.#held?.open === open) this.#held = null;
  }
}

function newBoot(): number {
  return randomInt(2 ** 31);
}
