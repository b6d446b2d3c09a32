import { isBetweenNights, isLeague, nightOf, unplayed } from '../fixtures.ts';
import type { Match, Tournament } from '../state.ts';
import type { FixtureNight, LeagueView, MatchView } from './types.ts';

/** `scheduleOf` has the rest. */
const SHOWN = { nights: 4, matches: 64 };

export function leagueView(
  state: Tournament,
  view: (match: Match) => MatchView,
): LeagueView | null {
  const { today, start } = state;
  if (!isLeague(state) || !start || today === null) return null;
  const byNight = [...Map.groupBy(unplayed(state), (match) => nightOf(state, match) ?? '')];
  byNight.sort(([a], [b]) => (a < b ? -1 : 1));
  const missed = byNight.flatMap(([night, matches]) => (night < today ? matches : []));
  const fixtures = byNight
    .filter(([night]) => night >= today)
    .slice(0, SHOWN.nights)
    .map(([night, matches]): FixtureNight => {
      return { night, total: matches.length, matches: matches.slice(0, SHOWN.matches).map(view) };
    });
  return {
    today,
    playing: !isBetweenNights(state),
    fixtures,
    missed: { total: missed.length, matches: missed.slice(0, SHOWN.matches).map(view) },
  };
}
