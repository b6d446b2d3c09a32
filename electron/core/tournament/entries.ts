// Who is in the tournament.
import type { PlayerId, PlayerName } from '../game/players.ts';
import { Refusal } from '../game/refusal.ts';
import type { EntrantDetails } from './commands.ts';
import { enterLate } from './draw/late-entry.ts';
import { takeOutOfDraw } from './draw/removal.ts';
import { latestSwissRound } from './draw/swiss.ts';
import type { Entrant, EntrantId } from './events.ts';
import { emit } from './fold.ts';
import { isBoard } from './goes.ts';
import { labelOf } from './labels.ts';
import { MAX_ENTRANTS } from './limits.ts';
import { entrantsOf, feederOf, isPlayedOn, isRanked, linksOf } from './links.ts';
import { review } from './review.ts';
import {
  entrantAt,
  hasPlayed,
  hasWithdrawn,
  isDecided,
  matchAt,
  type TournamentDraft,
  type Match,
  type Tournament,
} from './state.ts';

export interface Replacement {
  readonly player: PlayerId;
  readonly by: PlayerName;
}

/** After the start, whoever is entered is taken to be in the room and goes straight into the draw. */
export function enter(draft: TournamentDraft, list: readonly EntrantDetails[]): void {
  const total = draft.entrants.size + list.length;
  if (total > MAX_ENTRANTS) {
    throw new Refusal(
      `A tournament has at most ${MAX_ENTRANTS} entrants, and this would make ${total}.`,
    );
  }
  addPeople(draft, list);
  for (const entry of list) {
    const id = draft.nextEntrant;
    const status = draft.settings.checkIn && !draft.start ? 'expected' : 'present';
    emit(draft, { type: 'entrant', entrant: { id, ...detailsOf(entry), status } });
    if (draft.start) drawLate(draft, id);
  }
}

export function editEntrant(draft: TournamentDraft, id: EntrantId, entry: EntrantDetails): void {
  const { text, people } = labelOf(draft, id);
  const samePeople = people[0]?.id === entry.player.id && people[1]?.id === entry.partner?.id;
  if (samePeople) {
    update(draft, id, { seed: entry.seed });
    return;
  }
  if (draft.live.values().some(({ entrants }) => entrants.includes(id))) {
    throw new Refusal(`A game of ${text} is in progress. Change who it is once that game is over.`);
  }
  addPeople(draft, [entry]);
  update(draft, id, detailsOf(entry));
  if (isDrawn(draft, id)) checkPartner(draft, id);
}

/** Whose seats in the tournament's games an edit gives to whom. */
export function replacementsBy(
  state: Tournament,
  id: EntrantId,
  { player, partner }: EntrantDetails,
): Replacement[] {
  if (!hasPlayed(state, id)) return [];
  return labelOf(state, id).people.flatMap((was, member) => {
    const by = [player, partner][member];
    return by && by.id !== was.id ? { player: was.id, by } : [];
  });
}

/** Someone who has not played goes as if they had never entered. */
export function removeEntrant(draft: TournamentDraft, id: EntrantId): void {
  const name = nameOf(draft, id);
  if (hasPlayed(draft, id)) throw new Refusal(`${name} has played. Withdraw them instead.`);
  const isOneOfTwo = draft.groups.some((members) => members.includes(id) && members.length <= 2);
  if (isOneOfTwo && !isBoard(draft)) {
    throw new Refusal(`That would leave only one to play. Withdraw ${name}, or undo the start.`);
  }
  takeOutOfDraw(draft, id);
  emit(draft, { type: 'entrant-removed', entrant: id });
}

/** Someone who checks in after the start is a late entry. */
export function checkIn(draft: TournamentDraft, id: EntrantId, present: boolean): void {
  const name = nameOf(draft, id);
  if (isDrawn(draft, id)) {
    if (present) return;
    throw new Refusal(`${name} is in the draw. Withdraw or remove them instead.`);
  }
  update(draft, id, { status: present ? 'present' : 'expected' });
  if (present && draft.start) drawLate(draft, id);
}

/** What they have played stands, with the place that it earns. The rest goes to their opponents. */
export function withdraw(draft: TournamentDraft, id: EntrantId): void {
  if (draft.finish) throw new Refusal('The tournament is over, so nobody needs to withdraw.');
  if (!hasWithdrawn(draft, id)) leave(draft, id, 'withdrawn');
}

/** A withdrawal that also puts them last, whatever they have won. */
export function disqualify(draft: TournamentDraft, id: EntrantId): void {
  if (!isDrawn(draft, id))
    throw new Refusal(`${nameOf(draft, id)} is not in the draw. Remove them instead.`);
  leave(draft, id, 'disqualified');
}

function leave(draft: TournamentDraft, id: EntrantId, status: 'withdrawn' | 'disqualified'): void {
  update(draft, id, { status });
  for (const match of draft.matches) {
    if (match?.slots.includes(id) && isRanked(match.round)) review(draft, match);
  }
}

/**
 * Gives back each match lost by withdrawing, unless the draw has been played on from it. With none
 * to give back, a disqualification becomes a withdrawal, which restores the place that was earned.
 */
export function reinstate(draft: TournamentDraft, id: EntrantId): void {
  const name = nameOf(draft, id);
  if (!hasWithdrawn(draft, id)) throw new Refusal(`${name} has not withdrawn.`);
  const wasDisqualified = entrantAt(draft, id).status === 'disqualified';
  update(draft, id, { status: 'present', lostPlace: undefined });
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
    swiss && round.section === 'league' && round.number < latestSwissRound(draft);
  const open = lost.filter(
    (match) => !pairedOn(match) && !isPlayedOn(draft, links, feederOf(match)),
  );
  if (!swiss && lost.length > 0 && open.length === 0 && !hasMatchAhead(draft, id)) {
    if (!wasDisqualified) {
      throw new Refusal(`Play has gone on without ${name}, so there is no match to come back to.`);
    }
    update(draft, id, { status: 'withdrawn' });
  }
  for (const match of open) {
    const withdrawn = draft.results[match.id]?.withdrawn.filter((other) => other !== id) ?? [];
    review(draft, match, { withdrawn });
  }
}

export function checkPartner(state: Tournament, id: EntrantId): void {
  const { partner } = entrantAt(state, id);
  const name = nameOf(state, id);
  if (state.settings.pairs && partner === null) {
    throw new Refusal(`${name} needs a partner, because this tournament is for pairs.`);
  }
  if (!state.settings.pairs && partner !== null) {
    throw new Refusal(`${name} are a pair. Turn on pairs, or enter them one by one.`);
  }
}

function drawLate(draft: TournamentDraft, id: EntrantId): void {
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
  return labelOf(state, id).text;
}

function update(draft: TournamentDraft, id: EntrantId, change: Partial<Entrant>): void {
  emit(draft, { type: 'entrant', entrant: { ...entrantAt(draft, id), ...change } });
}

function detailsOf({
  player,
  partner,
  seed,
}: EntrantDetails): Pick<Entrant, 'player' | 'partner' | 'seed'> {
  return { player: player.id, partner: partner?.id ?? null, seed };
}

function addPeople(draft: TournamentDraft, list: readonly EntrantDetails[]): void {
  const added = list.flatMap(({ player, partner }) => (partner ? [player, partner] : player));
  draft.people = new Map([...draft.people, ...added.map((one) => [one.id, one] as const)]);
}
