// What the end of a game does to the queue, the winner who stays on, and the board.
import { playerAt, type Game } from '../game/game.ts';
import type { PlayerId } from '../game/players.ts';
import { totalOf } from '../game/standings.ts';
import { withScores } from './board.ts';
import { leave, type GameOn, type Holder, type Night, type Score } from './night.ts';

/** It may be called again for the same game, after a restart or a correction. */
export function settle(night: Night, on: GameOn, game: Game, now: number): Night {
  const winners = game.phase.kind === 'over' ? game.phase.winners : [];
  const endedAt = night.scores.find((score) => score.game === on.id)?.at ?? now;
  const scores = winners.length > 0 ? scoresOf(on, game, endedAt) : [];
  // A shut can end a game before everyone has played. They keep their places.
  const done = winners.length > 0 ? playersWithTurns(game) : game.players.map(({ id }) => id);
  const holder = staysOn(night, on, game, winners, now);
  const out = [...(on.settled ? [] : done), ...(holder ? [holder.player] : [])];
  return {
    ...withScores(leave(night, ...out), on.id, scores, now),
    holder,
    game: { ...on, settled: true },
    lastGame: on,
    news: scores.length > 0 ? { kind: 'result', game: on.id, scores, winners } : null,
  };
}

/** The player who is up loses their place. The turns that others have finished still count. */
export function setAside(night: Night, on: GameOn, game: Game, walker: number, now: number): Night {
  const { id } = playerAt(game, walker);
  const played = playersWithTurns(game).filter((player) => player !== id);
  const [stayer] = night.style === 'winner-stays' ? played : [];
  const left = leave(night, id, ...played);
  const held = night.holder?.player === stayer ? night.holder : null;
  return {
    ...withScores(left, on.id, scoresOf(on, game, now), now),
    holder: stayer === undefined ? left.holder : (held ?? { player: stayer, wins: 0, since: now }),
    game: null,
    lastGame: null,
    news: { kind: 'walked-away', player: on.isGuest ? null : id },
  };
}

/** Until the next game begins, the crown follows a correction of the one that won it. */
export function recrown(night: Night, game: string, winners: readonly PlayerId[]): Night {
  const { holder, lastGame } = night;
  const [player] = winners;
  if (!holder || night.game || lastGame?.id !== game || lastGame.isGuest) return night;
  if (player === undefined || winners.includes(holder.player)) return night;
  const before = lastGame.holder?.player === player ? lastGame.holder.wins : 0;
  const wins = before + (winners.length === 1 ? 1 : 0);
  return { ...leave(night, player), holder: { ...holder, player, wins } };
}

function staysOn(
  night: Night,
  { isGuest, holder: before }: GameOn,
  game: Game,
  winners: readonly number[],
  now: number,
): Holder | null {
  if (night.style !== 'winner-stays') return null;
  const ids = winners.map((winner) => playerAt(game, winner).id);
  const [first] = ids;
  if (isGuest || first === undefined) return night.holder;
  const won = ids.length === 1 && game.players.length > 1 ? 1 : 0;
  if (!before || !ids.includes(before.player)) return { player: first, wins: won, since: now };
  // They may have gone home during their last game.
  const hasLeft = night.holder === null;
  return hasLeft ? null : { player: before.player, wins: before.wins + won, since: now };
}

function scoresOf({ id, isGuest }: GameOn, { rules, players }: Game, at: number): Score[] {
  return players.flatMap((player, seat) => {
    const score = totalOf(rules, player);
    return score === null ? [] : { game: id, seat, player: isGuest ? null : player.id, score, at };
  });
}

function playersWithTurns({ players }: Game): PlayerId[] {
  return players.flatMap(({ id, hasTakenTurn }) => (hasTakenTurn ? id : []));
}
