import { isSubset } from '../game/tiles.ts';
import type { Ruling } from './judging.ts';
import { judgedTurn, woodOf } from './state.ts';
import { movesLeft, nearestMove } from './verdict.ts';

/** Until it has stood this long, a flip may be a sleeve or a bounce. */
const BIND_MS = 1000;

/**
 * Binds the flips that have stood long enough, oldest first. This runs on readings and never on a
 * timer, so a link that has silently died can never cost anyone a turn.
 */
export function bindFlips(ruling: Ruling): void {
  const { timeline, handover, tray, flips, clockFrom } = ruling.referee;
  const turn = judgedTurn(ruling.referee);
  if (timeline.game.rules.misflip !== 'ends-turn') return;
  if (!turn?.dice || handover || tray === 'moving') return;

  const flipped = turn.open & ~woodOf(ruling.referee);
  for (const { tiles, at } of flips) {
    if (ruling.now - Math.max(at, clockFrom) < BIND_MS) return;
    const bound = ruling.referee.bound | (tiles & flipped);
    const move = nearestMove(movesLeft(ruling.referee, turn), bound, flips);
    if (isSubset(move, bound)) {
      ruling.record({ type: 'move', tiles: move });
      return;
    }
    if (!isSubset(bound, move)) {
      ruling.record({ type: 'foul', tiles: bound });
      return;
    }
    if (bound !== ruling.referee.bound) ruling.record({ type: 'bound', tiles: bound });
  }
}
