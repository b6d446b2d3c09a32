import type { Game } from './game.ts';
import { sidesOf, wasTaken } from './standings.ts';
import type { GameResult } from '../../database/queries.ts';

export type { GameResult };

/** What is kept of a finished game, so that its records never depend on replaying it. */
export function resultOf(game: Game): GameResult | null {
  if (game.phase.kind !== 'over') return null;
  const sides = sidesOf(game);
  const players = game.players.map(({ status, total }, player) => {
    const taken = game.turns.filter((turn) => turn.player === player && wasTaken(turn));
    return {
      side: sides.findIndex((side) => side.includes(player)),
      status,
      total,
      scores: taken.map((turn) => turn.score),
      shuts: taken.filter((turn) => turn.ending === 'shut').length,
    };
  });
  return { ending: game.phase.ending, winners: game.phase.winners, players };
}
