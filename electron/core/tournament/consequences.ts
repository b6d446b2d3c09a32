// What a command would take away, found by comparing the tournament before and after it.
import type { Action } from './commands.ts';
import type { EntrantId, GameId, MatchId, Result, TournamentEvent } from './events.ts';
import { labelOf } from './labels.ts';
import { entrantsOf, isEntrant, linksOf, sameEntrants } from './links.ts';
import { matchAt, type TournamentDraft, type Tournament } from './state.ts';
import { arrivalsOf } from './views/arrivals.ts';
import { matchView } from './views/match-view.ts';
import type { Consequences, Loss } from './views/types.ts';

interface Undone {
  readonly match: MatchId;
  readonly loses: Loss;
}

export function consequencesOf(
  before: Tournament,
  after: TournamentDraft,
  action: Action,
): Omit<Consequences, 'repeated'> {
  const links = linksOf(before);
  const undone = undoneBy(before, after, action);
  const names = (state: Tournament, ids: Set<EntrantId>): string[] =>
    [...ids].map((id) => labelOf(state, id).text);
  const pools = after.events.flatMap((event) =>
    event.type === 'qualified' && links.has(event.pool) ? [event.pool] : [],
  );
  const throughIn = (state: Tournament, other: Tournament): Set<EntrantId> =>
    new Set(
      pools.flatMap((pool) =>
        (state.qualified.get(pool) ?? [])
          .filter(isEntrant)
          .filter((entrant) => !other.qualified.get(pool)?.includes(entrant)),
      ),
    );
  const own = 'match' in action ? after.matches[action.match] : null;
  return {
    arrivals: arrivalsOf(before, after),
    match: own ? matchView(after, linksOf(after), own) : null,
    undone: undone.map(({ match, loses }) => ({
      match: matchView(before, links, matchAt(before, match)),
      loses,
    })),
    undo: undone.map(({ match }) => match),
    annulled: countAnnulled(before, after),

    nowThrough: names(after, throughIn(after, before)),
    noLongerThrough: names(before, throughIn(before, after)),
    championBefore: championOf(before),
    championAfter: championOf(after),
  };
}

/** The matches that lose a result, a game in progress or a call, beyond what was asked for. */
export function undoneBy(before: Tournament, after: TournamentDraft, action: Action): Undone[] {
  const own = 'match' in action ? action.match : null;
  // Removing someone is meant to drop the calls and no-shows of their own matches.
  const isRemovedFrom = (match: MatchId): boolean => {
    const drawn = before.matches[match];
    if (action.type !== 'remove-entrant' || !drawn) return false;
    const keepsPlay =
      scoresIn(after.results[match]) >= scoresIn(before.results[match]) &&
      after.live.has(match) === before.live.has(match);
    return keepsPlay && entrantsOf(before, drawn).includes(action.entrant);
  };
  return [...new Set(after.events.flatMap(matchIn))].flatMap((match) => {
    if (isRemovedFrom(match)) return [];
    const losses =
      match === own ? ownLosses(before, after, match, action) : [lossOf(before, after, match)];
    return losses.flatMap((loses) => (loses ? [{ match, loses }] : []));
  });
}

/** The other commands that drop something of their own match are there to do just that. */
function ownLosses(
  before: Tournament,
  after: TournamentDraft,
  id: MatchId,
  { type }: Action,
): Loss[] {
  if (type !== 'correct' && type !== 'walkover' && type !== 'reopen') return [];
  const gamesIn = (state: Tournament): number => state.results[id]?.games.length ?? 0;
  const live = before.live.get(id);
  const losses: Loss[] = [];
  if (type !== 'reopen' && gamesIn(after) < gamesIn(before)) losses.push('later-games');
  if (live && after.live.get(id)?.game !== live.game) losses.push('game');
  return losses;
}

function matchIn(event: TournamentEvent): MatchId[] {
  return 'match' in event ? [event.match] : [];
}

function lossOf(before: Tournament, after: TournamentDraft, id: MatchId): Loss | null {
  if (entriesIn(after.results[id]) < entriesIn(before.results[id])) return 'result';
  if (before.live.has(id) && !after.live.has(id)) return 'game';
  const call = before.calls.get(id);
  if (!call) return null;
  const match = after.matches[id];
  const reseated =
    !match || !sameEntrants(entrantsOf(before, matchAt(before, id)), entrantsOf(after, match));
  const calledOff = after.events.some((event) => event.type === 'left-table' && event.match === id);
  return reseated && calledOff ? 'call' : null;
}

/** How much people have entered, as opposed to byes and walkovers that come back by themselves. */
function entriesIn(result: Result | null | undefined): number {
  return scoresIn(result) + (result?.absent.length ?? 0);
}

function scoresIn(result: Result | null | undefined): number {
  return result?.games.flatMap(({ scores }) => scores).length ?? 0;
}

function countAnnulled(before: Tournament, after: TournamentDraft): number {
  const gamesIn = (state: Tournament, match: MatchId): GameId[] =>
    state.results[match]?.games.map(({ game }) => game) ?? [];
  return [...new Set(after.events.flatMap(matchIn))].flatMap((match) => {
    const kept = [...gamesIn(after, match), after.live.get(match)?.game];
    return gamesIn(before, match).filter((game) => !kept.includes(game));
  }).length;
}

function championOf(state: Tournament): string | null {
  const champion = state.finish?.champion ?? null;
  return champion === null ? null : labelOf(state, champion).text;
}
