import type { GamePlayer } from '../../api/records-view.ts';
import { bestScore } from '../../core/game/standings.ts';
import type { GameSummary } from '../../database/queries.ts';

/** From the stored result alone: winners, then by total, and last whoever left or never scored. */
export function inFinishingOrder(
  { rules, result }: GameSummary,
  players: GamePlayer[],
): GamePlayer[] {
  if (!result?.winners.length) return players;
  const better = bestScore(rules, [-1, 1]);
  // A total that was cut short is not a good one.
  const byTurns = rules.eliminateAbove !== null || result.ending === 'shut';
  const entries = players.map((player, seat) => {
    const own = result.players[seat];
    const ranked = player.total !== null && own?.status !== 'left';
    const turns = byTurns ? (own?.scores.length ?? 0) : 0;
    return { player, ranked, turns, merit: better * (player.total ?? 0) };
  });
  entries.sort(
    (a, b) =>
      Number(b.player.won) - Number(a.player.won) ||
      Number(b.ranked) - Number(a.ranked) ||
      b.turns - a.turns ||
      b.merit - a.merit,
  );
  return entries.map(({ player }) => player);
}
