import type { MatchLine } from '../../../../api/entrant-view.ts';
import type { MatchView } from '../../../../core/tournament/views/types.ts';

export function lineOf(match: MatchView): MatchLine {
  const { number, round, status, duel, bestOf, sides, tableName, fixture } = match;
  const moved = fixture?.moved && { fixture };
  return { number, round, status, duel, bestOf, sides, tableName, ...moved };
}

/** "Final", "Final, game 2" or "Heats, play-off". */
export function gameTitle({ round, bestOf, games, duel, toThrow }: MatchView): string {
  if (bestOf > 1) return `${round}, game ${games.length + 1}`;
  const threwBefore = games.some(({ scores }) =>
    scores.some(({ entrant }) => entrant === toThrow[0]?.entrant),
  );
  return !duel && threwBefore ? `${round}, throwing again` : round;
}
