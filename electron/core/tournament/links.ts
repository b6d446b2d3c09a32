// How matches feed each other.
import type { EntrantId, SlotSource, MatchId, Occupant, Pool, Round, Slot } from './events.ts';
import {
  isDecided,
  matchAt,
  matchesOf,
  roundsInOrder,
  type Match,
  type RoundProgress,
  type Tournament,
} from './state.ts';

/** What a link waits for: a head-to-head match, or a heat or group. */
export type Feeder = MatchId | Pool;
export type Links = ReadonlyMap<Feeder, readonly Match[]>;

type MatchKind = 'duel' | 'heat' | 'solo';

export function kindOf({ section }: Round): MatchKind {
  if (section === 'leaderboard') return 'solo';
  return section === 'heats' || section === 'play-off' ? 'heat' : 'duel';
}

/** Whether the round counts towards standings, and is not part of a bracket. */
export function isRanked({ section }: Round): boolean {
  return section === 'league' || section === 'leaderboard' || section === 'play-off';
}

export function bracketRounds(state: Tournament): RoundProgress[] {
  return roundsInOrder(state).filter(({ round }) => !isRanked(round));
}

export function isLink(slot: Slot): slot is SlotSource {
  return typeof slot === 'object';
}

export function isEntrant(slot: Slot | Occupant): slot is EntrantId {
  return typeof slot === 'number';
}

export function occupantOf(state: Tournament, slot: Slot): Occupant {
  if (!isLink(slot)) return slot;
  if (slot.from === 'pool') return state.qualified.get(slot.pool)?.[slot.place] ?? 'pending';

  const outcome = state.results[slot.match]?.outcome;
  if (!outcome) return 'pending';
  if (slot.from === 'winner') return outcome.winners[0] ?? 'bye';
  const [loser = 'bye'] = outcome.losers;
  if (slot.from === 'loser') return loser;
  const [unbeaten] = occupantsOf(state, matchAt(state, slot.match));
  return loser === unbeaten ? loser : 'bye';
}

export function occupantsOf(state: Tournament, match: Match): Occupant[] {
  return match.slots.map((slot) => occupantOf(state, slot));
}

export function entrantsOf(state: Tournament, match: Match): EntrantId[] {
  return occupantsOf(state, match).filter(isEntrant);
}

export function isWaiting(state: Tournament, match: Match): boolean {
  return match.slots.some((slot) => occupantOf(state, slot) === 'pending');
}

export function heatPool(match: MatchId): Pool {
  return `heat-${match}`;
}

export function groupPool(group: number): Pool {
  return `group-${group}`;
}

export function feederOf({ id, round }: Match): Feeder {
  if (isRanked(round)) return groupPool(round.group);
  return round.section === 'heats' ? heatPool(id) : id;
}

/** The matches that each feeder sends someone to. */
export function linksOf(state: Tournament): Links {
  const links = new Map<Feeder, Match[]>();
  for (const match of matchesOf(state, bracketRounds(state))) {
    for (const slot of match.slots.filter(isLink)) {
      const feeder = slot.from === 'pool' ? slot.pool : slot.match;
      links.set(feeder, [...(links.get(feeder) ?? []), match]);
    }
  }
  return links;
}

export function hasPlay(state: Tournament, { id }: Match): boolean {
  const result = state.results[id];
  return state.live.has(id) || Boolean(result?.games.length) || Boolean(result?.absent.length);
}

/** At a table with no box, being called is the only sign that a match is under way. */
export function hasBegun(state: Tournament, match: Match): boolean {
  return state.calls.has(match.id) || hasPlay(state, match);
}

/** Whether a match that depends on the feeder has begun, looking on through byes. */
export function isPlayedOn(
  state: Tournament,
  links: Links,
  feeder: Feeder,
  begun = hasBegun,
): boolean {
  // A reopened heat can have sent someone on without being decided.
  const leadsOn = ({ id }: Match): boolean =>
    isDecided(state, id) || (state.qualified.get(heatPool(id))?.some(isEntrant) ?? false);
  return (links.get(feeder) ?? []).some(
    (next) =>
      begun(state, next) || (leadsOn(next) && isPlayedOn(state, links, feederOf(next), begun)),
  );
}

export function sameEntrants(a: readonly EntrantId[], b: readonly EntrantId[]): boolean {
  return a.length === b.length && a.every((entrant) => b.includes(entrant));
}
