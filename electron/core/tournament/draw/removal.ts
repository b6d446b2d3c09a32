// Takes someone who has not played out of the matches that they were drawn in.
import type { EntrantId } from '../events.ts';
import { emit } from '../fold.ts';
import { isEntrant, isLink, isRanked, kindOf, linksOf } from '../links.ts';
import { review, scrap } from '../review.ts';
import { matchAt, type TournamentDraft, type Match } from '../state.ts';

export function takeOutOfDraw(draft: TournamentDraft, entrant: EntrantId): void {
  for (const match of draft.matches.filter((one) => one?.slots.includes(entrant))) {
    if (!match) continue;
    const { id, round, slots, late } = match;
    const others = slots.filter((slot) => slot !== entrant);
    const swissPairing = draft.settings.format.kind === 'swiss' && round.section === 'league';
    if (kindOf(round) === 'heat') {
      emit(draft, { type: 'reslotted', match: id, slots: others });
    } else if (swissPairing && !late && others.some(isEntrant)) {
      // Their opponent was due a match in this round, which a fellow latecomer was not.
      emit(draft, { type: 'reslotted', match: id, slots: [...others, 'bye'] });
      review(draft, matchAt(draft, id));
    } else if (isRanked(round)) {
      scrap(draft, id);
    } else {
      vacate(draft, match, slots.indexOf(entrant));
    }
  }
}

/** The place becomes a bye. A preliminary match goes, and its other side moves up. */
function vacate(draft: TournamentDraft, { id, round, slots }: Match, index: number): void {
  if (round.number >= 1) {
    emit(draft, { type: 'reslotted', match: id, slots: slots.with(index, 'bye') });
    return;
  }
  const other = slots[1 - index] ?? 'bye';
  for (const { id: nextId } of linksOf(draft).get(id) ?? []) {
    const next = matchAt(draft, nextId);
    for (const [at, slot] of next.slots.entries()) {
      if (!isLink(slot) || slot.from === 'pool' || slot.match !== id) continue;
      if (slot.from !== 'winner') vacate(draft, next, at);
      else emit(draft, { type: 'reslotted', match: nextId, slots: next.slots.with(at, other) });
    }
  }
  scrap(draft, id);
}
