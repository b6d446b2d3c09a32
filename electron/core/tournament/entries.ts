// Who is in the tournament.
import { Refusal } from '../game/refusal.ts';
import { tidyName } from '../game/setup.ts';
import { enterLate } from './draw/late-entry.ts';
import { leagueRounds } from './draw/league.ts';
import type { Entrant, EntrantId } from './events.ts';
import { emit } from './fold.ts';
import { labelOf } from './labels.ts';
import { entrantsOf, feederOf, isPlayedOn, isRanked, linksOf } from './links.ts';
import { review } from './review.ts';
import { MAX_ENTRANTS } from './limits.ts';
import { hasStandings, unfinishedGroups } from './standings.ts';
import {
  entrantAt,
  hasWithdrawn,
  isDecided,
  matchAt,
  type Draft,
  type Match,
  type Tournament,
} from './state.ts';

export type Details = Pick<Entrant, 'name' | 'partner' | 'seed'>;

/** After the start, whoever is entered is taken to be in the room and goes straight into the draw. */
export function enter(draft: Draft, list: readonly Details[]): void {
  const total = draft.entrants.size + list.length;
  if (total > MAX_ENTRANTS) {
    throw new Refusal(
      `A tournament has at most ${MAX_ENTRANTS} entrants, and this would make ${total}.`,
    );
  }
  for (const details of list) {
    const id = draft.nextEntrant;
    const status = draft.settings.checkIn && !draft.start ? 'expected' : 'present';
    emit(draft, { type: 'entrant', entrant: { id, ...tidy(details), status } });
    if (draft.start) drawLate(draft, id);
  }
}

export function editEntrant(draft: Draft, id: EntrantId, details: Details): void {
  update(draft, id, tidy(details));
  if (isDrawn(draft, id)) checkPartner(draft, id);
}

export function removeEntrant(draft: Draft, id: EntrantId): void {
  const name = nameOf(draft, id);
  if (isDrawn(draft, id)) throw new Refusal(`${name} is in the draw. Withdraw them instead.`);
  emit(draft, { type: 'entrant-removed', entrant: id });
}

/** Someone who checks in after the start is a late entry. */
export function checkIn(draft: Draft, id: EntrantId, present: boolean): void {
  const name = nameOf(draft, id);
  if (isDrawn(draft, id)) {
    if (present) return;
    throw new Refusal(`${name} is in the draw. Withdraw them instead.`);
  }
  update(draft, id, { status: present ? 'present' : 'expected' });
  if (present && draft.start) drawLate(draft, id);
}

/** What they have played stands, and the rest goes to their opponents. */
export function withdraw(draft: Draft, id: EntrantId): void {
  if (draft.finish) throw new Refusal('The tournament is over, so nobody needs to withdraw.');
  if (hasWithdrawn(draft, id)) return;
  const group = draft.groups.findIndex((members) => members.includes(id));
  const afterLeague = hasStandings(draft.settings.format) && !unfinishedGroups(draft).has(group);
  update(draft, id, { status: 'withdrawn', afterLeague });
  for (const match of draft.matches) {
    if (match?.slots.includes(id) && isRanked(match.round)) review(draft, match);
  }
}

/** Gives back each match lost by withdrawing, unless the draw has been played on from it. */
export function reinstate(draft: Draft, id: EntrantId): void {
  const name = nameOf(draft, id);
  if (entrantAt(draft, id).status !== 'withdrawn') throw new Refusal(`${name} has not withdrawn.`);
  update(draft, id, { status: 'present' });
  if (!isDrawn(draft, id)) {
    if (draft.start) drawLate(draft, id);
    return;
  }

  const links = linksOf(draft);
  const lost = (draft.history.get(id) ?? [])
    .filter((match) => draft.results[match]?.withdrawn.includes(id))
    .map((match) => matchAt(draft, match));
  const swiss = draft.settings.format.kind === 'swiss';
  const pairedOn = ({ round }: Match): boolean =>
    swiss && round.section === 'league' && round.number < leagueRounds(draft, 0).length;
  const open = lost.filter(
    (match) => !pairedOn(match) && !isPlayedOn(draft, links, feederOf(match)),
  );
  if (!swiss && lost.length > 0 && open.length === 0 && !hasMatchAhead(draft, id)) {
    throw new Refusal(`Play has gone on without ${name}, so there is no match to come back to.`);
  }
  for (const match of open) {
    const withdrawn = draft.results[match.id]?.withdrawn.filter((other) => other !== id) ?? [];
    review(draft, match, { withdrawn });
  }
}

export function checkPartner(state: Tournament, id: EntrantId): void {
  const { name, partner } = entrantAt(state, id);
  if (state.settings.pairs && partner === null) {
    throw new Refusal(`${name} needs a partner, because this tournament is for pairs.`);
  }
  if (!state.settings.pairs && partner !== null) {
    throw new Refusal(
      `${name} and ${partner} are a pair. Turn on pairs, or enter them one by one.`,
    );
  }
}

function drawLate(draft: Draft, id: EntrantId): void {
  checkPartner(draft, id);
  enterLate(draft, id);
}

function hasMatchAhead(state: Tournament, id: EntrantId): boolean {
  return state.matches.some(
    (match) => match && !isDecided(state, match.id) && entrantsOf(state, match).includes(id),
  );
}

function isDrawn(state: Tournament, id: EntrantId): boolean {
  return state.groups.some((members) => members.includes(id));
}

function nameOf(state: Tournament, id: EntrantId): string {
  return labelOf(state, entrantAt(state, id).id).text;
}

function update(draft: Draft, id: EntrantId, change: Partial<Entrant>): void {
  emit(draft, { type: 'entrant', entrant: { ...entrantAt(draft, id), ...change } });
}

function tidy({ name, partner, seed }: Details): Details {
  return { name: tidyName(name), partner: partner?.trim() ? tidyName(partner) : null, seed };
}
