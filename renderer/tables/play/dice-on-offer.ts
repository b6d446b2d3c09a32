import { shallowRef } from 'vue';
import type { DiceCount, TableView } from '../../../electron/api/table-view.ts';

/** The number of dice that a hint on screen says to roll. */
export const hintedDice = shallowRef<DiceCount | null>(null);

/** How many dice the next roll may have. The first is what Space rolls. */
export function diceOnOffer({ board }: TableView): readonly DiceCount[] {
  const due = board?.diceDue ?? [];
  return due[1] === hintedDice.value ? due.toReversed() : due;
}
