// What every entrant's outlook needs to know, worked out once for each state of the draw.
import type { EntrantId } from '../../../../core/tournament/events.ts';
import { isLeague, nightOf, todayOf, unplayed } from '../../../../core/tournament/fixtures.ts';
import { entrantsOf, linksOf, type Links } from '../../../../core/tournament/links.ts';
import { queueOf } from '../../../../core/tournament/queue.ts';
import {
  hasWithdrawn,
  isDecided,
  matchAt,
  roundsInOrder,
  type Match,
  type Tournament,
} from '../../../../core/tournament/state.ts';
import { matchView } from '../../../../core/tournament/views/match-view.ts';
import type {
  MatchView,
  StandingsView,
  StandingView,
  TournamentView,
} from '../../../../core/tournament/views/types.ts';
import { forecastPlaces } from './forecast.ts';

export interface NextMatch {
  readonly match: Match;
  /** How many matches are before it in the queue. Null if it is not in the queue. */
  readonly ahead: number | null;
}

export interface Standing {
  readonly group: StandingsView;
  readonly row: StandingView;
}

export class Survey {
  readonly state: Tournament;
  readonly view: TournamentView;
  readonly #matchViews = new Map<Match, MatchView>();
  #links: Links | undefined;
  #next: Map<EntrantId, NextMatch> | undefined;
  #standings: Map<EntrantId, Standing> | undefined;
  #places: Map<EntrantId, number> | undefined;

  constructor(state: Tournament, view: TournamentView) {
    this.state = state;
    this.view = view;
  }

  viewOf(match: Match): MatchView {
    this.#links ??= linksOf(this.state);
    const view = this.#matchViews.get(match) ?? matchView(this.state, this.#links, match);
    this.#matchViews.set(match, view);
    return view;
  }

  nextMatchOf(entrant: EntrantId): NextMatch | undefined {
    return (this.#next ??= nextMatches(this.state)).get(entrant);
  }

  standingOf(entrant: EntrantId): Standing | undefined {
    this.#standings ??= new Map(
      this.view.standings.flatMap((group) =>
        group.rows.map((row) => [row.entrant, { group, row }]),
      ),
    );
    return this.#standings.get(entrant);
  }

  /** Before the finish, it means something only for those who are out. */
  placeOf(entrant: EntrantId): number | undefined {
    const { finish } = this.state;
    this.#places ??= finish
      ? new Map(finish.places.map((one) => [one.entrant, one.place]))
      : forecastPlaces(this.state);
    return this.#places.get(entrant);
  }
}

/** The match that each is at, or else their first in the queue, or else their first that is open. */
function nextMatches(state: Tournament): Map<EntrantId, NextMatch> {
  const next = new Map<EntrantId, NextMatch>();
  const sought = new Set(state.groups.flat().filter((entrant) => !hasWithdrawn(state, entrant)));
  const note = (match: Match, ahead: number | null): void => {
    for (const entrant of entrantsOf(state, match)) {
      const isAbsent = state.results[match.id]?.absent.includes(entrant);
      if (!isAbsent && sought.delete(entrant)) next.set(entrant, { match, ahead });
    }
  };
  for (const id of state.calls.keys()) note(matchAt(state, id), null);
  let ahead = 0;
  for (const match of queueOf(state)) {
    // A large round robin has 130,000 matches, and everyone is in the first few hundred.
    if (sought.size === 0) break;
    note(match, ahead++);
  }
  if (isLeague(state)) for (const match of fixturesAhead(state)) note(match, null);
  for (const { matches, open } of roundsInOrder(state)) {
    if (sought.size === 0) break;
    if (open === 0) continue;
    for (const id of matches) if (!isDecided(state, id)) note(matchAt(state, id), null);
  }
  return next;
}

/** By date, since a match may have been moved past those of later weeks. */
function fixturesAhead(state: Tournament): Match[] {
  const byNight = Map.groupBy(unplayed(state), (match) => nightOf(state, match) ?? '');
  const nights = [...byNight.keys()].filter((night) => night >= todayOf(state));
  return nights.sort().flatMap((night) => byNight.get(night) ?? []);
}
