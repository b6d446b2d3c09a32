import { Refusal } from '../../game/refusal.ts';
import type { EntrantId, Section, Slot } from '../events.ts';
import { emit, emitDraw } from '../fold.ts';
import { bracketRounds, hasBegun, isEntrant, isLink, isPlayedOn, linksOf } from '../links.ts';
import {
  hasWithdrawn,
  matchesOf,
  type TournamentDraft,
  type Match,
  type Tournament,
} from '../state.ts';

/** A place in an opening match that nothing yet depends on. */
interface Opening {
  readonly match: Match;
  readonly index: number;
  /** Who has the place, or would have had the bye. */
  readonly holder: EntrantId;
}

/** They take the place of a bye, or else play a preliminary match for someone's place. */
export function joinKnockout(draft: TournamentDraft, entrant: EntrantId): void {
  const [opening] = openingsOf(draft);
  if (!opening) {
    throw new Refusal(
      'Everyone has begun a match, so there is no place left in the draw. If an opening match has only been called, take it off its table and try again.',
    );
  }
  const { match, index, holder } = opening;
  if (match.slots[index] === 'bye') {
    emit(draft, { type: 'reslotted', match: match.id, slots: match.slots.with(index, entrant) });
    return;
  }
  const preliminary = playFor(draft, 'winners', match, index, [holder, entrant]);
  if (draft.settings.format.kind !== 'double-elimination') return;

  // Its loser drops to the losers' bracket too, to play the loser of the match that it leads to.
  for (const next of linksOf(draft).get(match.id) ?? []) {
    const drop = next.slots.findIndex(
      (slot) => isLink(slot) && slot.from === 'loser' && slot.match === match.id,
    );
    if (drop === -1) continue;
    const losers = [match, preliminary].map(({ id }): Slot => ({ from: 'loser', match: id }));
    playFor(draft, 'losers', next, drop, losers);
    return;
  }
}

/** Byes first, then the places of those who withdrew; the weakest seeds before the strongest. */
function openingsOf(state: Tournament): Opening[] {
  const links = linksOf(state);
  const seeding = new Map(state.groups[0]?.map((entrant, rank) => [entrant, rank]));
  const isBye = ({ match, index }: Opening): number => Number(match.slots[index] === 'bye');
  const isVacant = ({ holder }: Opening): number => Number(hasWithdrawn(state, holder));

  return matchesOf(state, bracketRounds(state))
    .filter((match) => match.slots.some(isEntrant))
    .filter((match) => !hasBegun(state, match) && !isPlayedOn(state, links, match.id))
    .flatMap((match) =>
      match.slots.flatMap((slot, index) => {
        const holder = slot === 'bye' ? match.slots.find(isEntrant) : slot;
        return holder !== undefined && isEntrant(holder) ? [{ match, index, holder }] : [];
      }),
    )
    .sort(
      (a, b) =>
        isBye(b) - isBye(a) ||
        isVacant(b) - isVacant(a) ||
        b.match.round.number - a.match.round.number ||
        (seeding.get(b.holder) ?? 0) - (seeding.get(a.holder) ?? 0),
    );
}

/** Draws a match whose winner takes one place in `host`. */
function playFor(
  draft: TournamentDraft,
  section: Section,
  host: Match,
  index: number,
  slots: Slot[],
): Match {
  const { format } = draft.settings;
  const bestOf = 'bestOf' in format ? format.bestOf : 1;
  const round = {
    ...host.round,
    section,
    bestOf,
    number: host.round.number - 1,
    wave: host.round.wave - 1,
  };
  const [match] = emitDraw(draft, round, [slots]);
  if (!match) throw new RangeError('No match was drawn.');
  const winner: Slot = { from: 'winner', match: match.id };
  emit(draft, { type: 'reslotted', match: host.id, slots: host.slots.with(index, winner) });
  return match;
}
