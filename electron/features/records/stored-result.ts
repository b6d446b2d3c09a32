import type { Game, OverPhase } from '../../core/game/game.ts';
import type { GameResult } from '../../database/queries.ts';

/** The game with the winners and totals that were stored, whatever today's engine makes of it. */
export function withResult(game: Game, result: GameResult): Game & { readonly phase: OverPhase } {
  return {
    ...game,
    players: game.players.map((player, index) => {
      const { status, total } = result.players[index] ?? player;
      return { ...player, status, total };
    }),
    phase: { kind: 'over', winners: result.winners, ending: result.ending },
  };
}
