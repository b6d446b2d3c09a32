// When each match of a league is played, and which are tonight's.
import type { MatchId } from './events.ts';
import { nextAmong, type Night } from './nights.ts';
import { isDecided, matchAt, roundsInOrder, type Match, type Tournament } from './state.ts';

export function isLeague({ settings }: Tournament): boolean {
  return settings.format.kind === 'league';
}

export function todayOf({ today }: Tournament): Night {
  if (today === null) throw new Error('This tournament has not been told the date.');
  return today;
}

/** Null while it is postponed without a date. A play-off is for whichever night it is. */
export function nightOf(state: Tournament, { id, round }: Match): Night | null {
  const moved = state.moved.get(id);
  if (moved !== undefined) return moved;
  return round.section === 'league' ? (state.weeks.get(round.number) ?? null) : state.today;
}

/** Outside a league, every match is. */
export function isOnTonight(state: Tournament, id: MatchId): boolean {
  if (!isLeague(state)) return true;
  return state.night !== null && nightOf(state, matchAt(state, id)) === state.night;
}

export function unplayed(state: Tournament): Match[] {
  return roundsInOrder(state)
    .flatMap(({ matches, open }) => (open > 0 ? matches : []))
    .filter((id) => !isDecided(state, id))
    .map((id) => matchAt(state, id));
}

/** A league needs its tables only until the night's last match is over. */
export function isBetweenNights(state: Tournament): boolean {
  if (!isLeague(state) || !state.start) return false;
  return !unplayed(state).some(({ id }) => isOnTonight(state, id));
}

/** For a league, the next night with a match to play, or else the last one that was missed. */
export function nextNightOf(state: Tournament): Night | null {
  if (!isLeague(state) || !state.start) return state.settings.night ?? state.start?.night ?? null;
  return nextAmong(nightsLeft(state), state.today);
}

/** The dates that a league's unplayed matches have, in order. */
export function nightsLeft(state: Tournament): Night[] {
  return [...new Set(unplayed(state).flatMap((match) => nightOf(state, match) ?? []))].sort();
}
