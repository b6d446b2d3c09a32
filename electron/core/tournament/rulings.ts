// What the draw says of each of its games. It is stored with the command, as their official results.
import type { Ruling } from '../game/ruling.ts';
import type { Setup } from '../game/setup.ts';
import type { GameId, MatchGame, MatchId, TournamentEvent } from './events.ts';
import { matchSetupOf } from './next-game.ts';
import { matchAt, type Tournament } from './state.ts';

export interface GameRuling {
  readonly game: GameId;
  readonly ruling: Ruling;
  /** For typed scores, whose game may not be stored yet. */
  readonly setup?: Setup;
}

/** The rulings that the events have changed. */
export function changedRulings(
  before: Tournament,
  after: Tournament,
  events: readonly TournamentEvent[],
): GameRuling[] {
  const matches = new Set(events.flatMap((event) => ('match' in event ? event.match : [])));
  return [...matches].flatMap((match) => {
    const [was, now] = [rulingsIn(before, match), rulingsIn(after, match)];
    return [...new Set([...was.keys(), ...now.keys()])].flatMap((game) => {
      const ruled = now.get(game) ?? { game, ruling: { kind: 'annulled' } };
      const old = was.get(game)?.ruling ?? { kind: 'in-play' };
      return JSON.stringify(old) === JSON.stringify(ruled.ruling) ? [] : ruled;
    });
  });
}

export function rulingsIn(state: Tournament, match: MatchId): Map<GameId, GameRuling> {
  const result = state.results[match];
  const someoneLeft = result && result.absent.length + result.withdrawn.length > 0;
  const dropped: Ruling = { kind: someoneLeft ? 'cut-short' : 'annulled' };
  const live = state.live.get(match);
  // Every game that was begun counts as dropped, unless it is listed again as live or scored.
  const rulings: GameRuling[] = [
    ...(state.begun.get(match) ?? []).map((game) => ({ game, ruling: dropped })),
    ...(live ? [{ game: live.game, ruling: { kind: 'in-play' } } as const] : []),
    ...(result?.games ?? []).map((game) => scoredRuling(state, match, game)),
  ];
  return new Map(rulings.map((ruled) => [ruled.game, ruled]));
}

function scoredRuling(state: Tournament, match: MatchId, played: MatchGame): GameRuling {
  const { game, entrants, scores, winner, typed } = played;
  const sides = entrants.map((entrant, seat) => {
    const own = scores.find((score) => score.entrant === entrant);
    const players = state.settings.pairs ? [seat, seat + entrants.length] : [seat];
    return { players, total: own?.score ?? null, left: !own };
  });
  return {
    game,
    ruling: { kind: 'scores', sides, winner: winner === null ? null : entrants.indexOf(winner) },
    ...(typed && { setup: matchSetupOf(state, matchAt(state, match), played) }),
  };
}
