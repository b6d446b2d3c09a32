// Follows the games from a table whose results the organiser has changed or set aside.
import type { GameId, GameResult, LiveGame, MatchId, Result } from './events.ts';
import type { Tournament } from './state.ts';

export interface Disputed {
  readonly match: MatchId;
  /** As the table reported it. Null if it left the draw with no scores entered. */
  readonly entered: GameResult | null;
}

export interface Ruling {
  readonly game: GameId;
  /** A game that someone walked out of has no scores in the draw, but only their absence. */
  readonly counts: 'yes' | 'no' | 'if-walkover';
}

/** Call it before the match's game in progress changes. */
export function noteLiveGame(state: Tournament, match: MatchId, live: LiveGame | null): void {
  const before = state.live.get(match);
  if (before) state.disputed.set(before.game, { match, entered: null });
  if (live) state.disputed.delete(live.game);
}

/** Call it before the match's result changes. */
export function noteResult(state: Tournament, match: MatchId, result: Result | null): void {
  const { disputed } = state;
  for (const entered of state.results[match]?.games ?? []) {
    const game = entered.source?.game;
    if (game && !disputed.has(game) && !holds(result, entered)) {
      disputed.set(game, { match, entered });
    }
  }
  for (const { source } of result?.games ?? []) {
    if (source && disputed.get(source.game)?.entered === null) disputed.delete(source.game);
  }
}

/** Whether each should count in the players' records. A correction can itself be corrected. */
export function rulingsOf(state: Tournament): Ruling[] {
  return [...state.disputed].map(([game, { match, entered }]) => {
    const result = state.results[match] ?? null;
    if (entered) return { game, counts: holds(result, entered) ? 'yes' : 'no' };
    const someoneLeft = result && result.absent.length + result.withdrawn.length > 0;
    return { game, counts: someoneLeft ? 'if-walkover' : 'no' };
  });
}

function holds(result: Result | null, entered: GameResult): boolean {
  const gist = ({ source, scores, winner }: GameResult): string =>
    JSON.stringify([source?.game, winner, scores.map(({ entrant, score }) => [entrant, score])]);
  return result?.games.some((game) => gist(game) === gist(entered)) ?? false;
}
