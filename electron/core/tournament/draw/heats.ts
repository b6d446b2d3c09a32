import type { Random } from '../../game/dice.ts';
import type { EntrantId, Round, Slot } from '../events.ts';
import { emitDraw } from '../fold.ts';
import { heatPool } from '../links.ts';
import type { FormatOf } from '../settings.ts';
import type { TournamentDraft } from '../state.ts';
import { drawKnockout } from './knockout.ts';
import { partHeatMates } from './pools-apart.ts';
import { deal, placesFrom, shuffle, splitOf } from './pools.ts';

export function heatRound(number: number, through: number): Round {
  return { section: 'heats', group: 0, number, wave: number, bestOf: 1, through };
}

export function drawHeats(
  draft: TournamentDraft,
  format: FormatOf<'heats'>,
  field: readonly EntrantId[],
  random: Random,
): void {
  let slots: readonly Slot[] = field;
  for (let number = 1; slots.length > 1; number++) {
    const { pools, through } = splitOf(format, slots.length);
    // The order of a heat is the order of throwing between equals, so it goes by lot.
    const heats = partHeatMates(deal(slots, pools)).map((heat) => shuffle(heat, random));
    const drawn = emitDraw(draft, heatRound(number, through), heats);
    slots = placesFrom(
      drawn.map(({ id }) => heatPool(id)),
      through,
    );
    if (format.knockout) {
      drawKnockout(draft, format.knockout, slots);
      return;
    }
  }
}
