import { fullBox, NO_TILES, type Tiles } from '../game/tiles.ts';
import type { Ruling } from './judging.ts';
import { judgedTurn, woodOf } from './state.ts';
import { verdictOn } from './verdict.ts';

/** Keeps the order in which the tiles that are down went down. */
export function trackFlips(ruling: Ruling): void {
  const { flips, timeline } = ruling.referee;
  const down = fullBox(timeline.game.rules.tiles) & ~woodOf(ruling.referee);
  const known = flips.reduce((all, { tiles }) => all | tiles, NO_TILES);
  if (down === known) return;
  const next = [...flips, { tiles: down & ~known, at: ruling.now }]
    .map(({ tiles, at }) => ({ tiles: tiles & down, at }))
    .filter(({ tiles }) => tiles !== NO_TILES);
  ruling.update({ flips: next });
}

export function setSwitches(ruling: Ruling, switches: Tiles): void {
  const before = woodOf(ruling.referee);
  ruling.update({ switches });
  if (woodOf(ruling.referee) !== before) ruling.update({ voided: null });
}

/** Acts on the position: a handover ends when the wood is in line, and a shut is final at once. */
export function settleWood(ruling: Ruling): void {
  const turn = judgedTurn(ruling.referee);
  if (!turn) return;
  const verdict = verdictOn(ruling.referee, turn);
  if (verdict.kind === 'handover') return;
  // Before a roll there is no need to store this: the wood is either in line or not.
  if (ruling.referee.handover && turn.dice) ruling.record({ type: 'lined-up' });
  else if (ruling.referee.handover) ruling.update({ handover: null });
  if (verdict.kind === 'whole' && verdict.move === turn.open) {
    ruling.record({ type: 'move', tiles: verdict.move });
  }
}
