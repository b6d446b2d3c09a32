// The place of someone who is out, before the tournament is over.
import type { EntrantId, Occupant } from '../../../../core/tournament/events.ts';
import {
  bracketRounds,
  entrantsOf,
  groupPool,
  heatPool,
} from '../../../../core/tournament/links.ts';
import { finishOf } from '../../../../core/tournament/places.ts';
import { contends, standingsOf } from '../../../../core/tournament/standings.ts';
import {
  hasWithdrawn,
  isDecided,
  matchesOf,
  type Tournament,
} from '../../../../core/tournament/state.ts';

/** Gives every open match to somebody, and reads the places. Who wins them changes no loser's place. */
export function forecastPlaces(state: Tournament): Map<EntrantId, number> {
  const ended = { ...state, results: [...state.results], qualified: new Map(state.qualified) };
  if (state.settings.format.kind === 'groups') {
    for (const group of state.groups.keys()) {
      if (state.qualified.get(groupPool(group))?.includes('pending') === false) continue;
      const ranking = standingsOf(state, group)
        .flatMap((tier) => tier.map(({ entrant }) => entrant))
        .filter((entrant) => contends(state, group, entrant));
      ended.qualified.set(groupPool(group), filled(ranking, state.start?.through ?? 1));
    }
  }
  for (const match of matchesOf(state, bracketRounds(state))) {
    if (isDecided(state, match.id)) continue;
    const { through, section } = match.round;
    const entrants = entrantsOf(ended, match);
    const winners = entrants.filter((entrant) => !hasWithdrawn(state, entrant)).slice(0, through);
    const losers = entrants.filter((entrant) => !winners.includes(entrant));
    const outcome = { ending: 'played', winners, losers } as const;
    ended.results[match.id] = { entrants, games: [], absent: [], withdrawn: [], outcome };
    if (section === 'heats') ended.qualified.set(heatPool(match.id), filled(winners, through));
  }
  return new Map(finishOf(ended).places.map(({ entrant, place }) => [entrant, place]));
}

function filled(ranking: readonly EntrantId[], places: number): Occupant[] {
  return Array.from({ length: places }, (_, place) => ranking[place] ?? 'bye');
}
