// Who goes through from each heat and group. After a correction, as few as possible are moved.
import { merit } from '../game/standings.ts';
import type { EntrantId, Occupant, Pool } from './events.ts';
import { emit } from './fold.ts';
import {
  groupPool,
  hasPlay,
  heatPool,
  isEntrant,
  isPlayedOn,
  linksOf,
  occupantsOf,
  type Feeder,
} from './links.ts';
import { presentIn, scoreIn } from './outcome.ts';
import { arrangePlayOff, cutOf, NO_CUT } from './play-offs.ts';
import { matchSheetOf } from './review.ts';
import { contends, standingsOf } from './standings.ts';
import { isDecided, type TournamentDraft, type Match, type Tournament } from './state.ts';

/** `corrected` is where a result has just been corrected, if anywhere. */
export function settleHeat(draft: TournamentDraft, heat: Match, corrected: Feeder | null): void {
  const pool = heatPool(heat.id);
  const winners = draft.results[heat.id]?.outcome?.winners;
  if (winners) fillPlaces(draft, pool, winners, heat.round.through, corrected);
  else keepOnly(draft, pool, (entrant) => isOutOfReach(draft, heat, entrant));
}

export function settleGroup(
  draft: TournamentDraft,
  group: number,
  complete: boolean,
  corrected: Feeder | null,
): void {
  const through = draft.start?.through ?? 1;
  const cut = complete ? cutOf(draft, group, through) : NO_CUT;
  const playOff = arrangePlayOff(draft, group, cut, through);
  if (draft.settings.format.kind !== 'groups') return;

  const pool = groupPool(group);
  if (!complete || (playOff && !isDecided(draft, playOff.id))) {
    keepOnly(draft, pool, (entrant) => cut.clear.includes(entrant));
    return;
  }
  const ranking = standingsOf(draft, group)
    .flatMap((tier) => tier.map(({ entrant }) => entrant))
    .filter((entrant) => contends(draft, group, entrant));
  fillPlaces(draft, pool, ranking.slice(0, through), through, corrected);
}

/** Whether an entrant goes through from an unfinished heat, however the rest of it goes. */
function isOutOfReach(state: Tournament, heat: Match, entrant: EntrantId): boolean {
  const sheet = matchSheetOf(state, heat);
  const present = presentIn(sheet);
  const meritOf = (id: EntrantId): number => merit(state.settings.rules, scoreIn(sheet.games, id));
  const threats = present.filter(
    (other) =>
      other !== entrant && (meritOf(other) === -Infinity || meritOf(other) >= meritOf(entrant)),
  );
  const unknown = occupantsOf(state, heat).filter((occupant) => occupant === 'pending');
  return present.includes(entrant) && threats.length + unknown.length < heat.round.through;
}

function keepOnly(
  draft: TournamentDraft,
  pool: Pool,
  isSafe: (entrant: EntrantId) => boolean,
): void {
  const before = draft.qualified.get(pool) ?? [];
  const places = before.map((held) => (isEntrant(held) && isSafe(held) ? held : 'pending'));
  setPlaces(draft, pool, places);
}

function fillPlaces(
  draft: TournamentDraft,
  pool: Pool,
  winners: readonly EntrantId[],
  count: number,
  corrected: Feeder | null,
): void {
  const earned = Array.from({ length: count }, (_, place): Occupant => winners[place] ?? 'bye');
  const before = draft.qualified.get(pool) ?? [];
  if (!before.some(isEntrant) || mayReorder(draft, pool, corrected)) {
    setPlaces(draft, pool, earned);
    return;
  }
  const newcomers = winners.filter((entrant) => !before.includes(entrant));
  const places = before.map((held) =>
    isEntrant(held) && winners.includes(held) ? held : (newcomers.shift() ?? 'bye'),
  );
  setPlaces(draft, pool, places);
}

/** First and second swap places in the draw only while that takes no game away from them. */
function mayReorder(state: Tournament, pool: Pool, corrected: Feeder | null): boolean {
  if (pool === corrected) return !isPlayedOn(state, linksOf(state), pool, hasPlay);
  const reopened = state.qualified.get(pool)?.includes('pending') ?? false;
  return reopened && !isPlayedOn(state, linksOf(state), pool);
}

function setPlaces(draft: TournamentDraft, pool: Pool, places: readonly Occupant[]): void {
  const before = draft.qualified.get(pool);
  if (places.some((occupant, place) => occupant !== before?.[place])) {
    emit(draft, { type: 'qualified', pool, places });
  }
}
