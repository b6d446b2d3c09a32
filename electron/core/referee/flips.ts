import { fullBox, isSubset, NO_TILES, type Tiles } from '../game/tiles.ts';
import type { Judging } from './judging.ts';
import { judgedTurn, linedUpTiles, openOnBox, type Referee } from './state.ts';
import { verdictOn } from './verdict.ts';

export function trackFlips(judging: Judging): void {
  judging.referee = withFlips(judging.referee, judging.now);
}

/** Keeps the order in which the tiles that are down went down. */
export function withFlips(referee: Referee, now: number): Referee {
  const down = fullBox(referee.timeline.game.rules.tiles) & ~openOnBox(referee);
  const known = referee.flips.reduce((all, { tiles }) => all | tiles, NO_TILES);
  if (down === known) return referee;
  const flips = [...referee.flips, { tiles: down & ~known, at: now }]
    .map(({ tiles, at }) => ({ tiles: tiles & down, at }))
    .filter(({ tiles }) => tiles !== NO_TILES);
  return { ...referee, flips, justFlipped: true };
}

/** Whether the latest thing done was to put down tiles that are no part of the game yet. */
export function hasLooseFlips(referee: Referee): boolean {
  if (!referee.justFlipped || referee.handover || !judgedTurn(referee)) return false;
  return !isSubset(linedUpTiles(referee), openOnBox(referee));
}

export function setSwitches(judging: Judging, switches: Tiles): void {
  const before = openOnBox(judging.referee);
  judging.update({ switches });
  if (openOnBox(judging.referee) !== before) judging.update({ voided: null });
}

/** A handover ends when the box is in line, and a shut is final at once. */
export function settleTiles(judging: Judging): void {
  const turn = judgedTurn(judging.referee);
  if (!turn) return;
  const verdict = verdictOn(judging.referee, turn);
  if (verdict.kind === 'handover') return;
  // Before a roll there is no need to store this: the box is either in line or not.
  if (judging.referee.handover && turn.dice) judging.record({ type: 'lined-up' });
  else if (judging.referee.handover) judging.update({ handover: null });
  if (verdict.kind === 'whole' && verdict.move === turn.open) {
    judging.record({ type: 'move', tiles: verdict.move });
  }
}
