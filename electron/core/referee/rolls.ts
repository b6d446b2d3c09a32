import type { Dice, DiceCount } from '../game/dice.ts';
import type { VoidReason } from '../game/events.ts';
import { applyPlay, diceDue } from '../game/play.ts';
import type { Ruling } from './judging.ts';
import { NO_FIX, type Referee } from './state.ts';
import { currentVerdict } from './verdict.ts';
import { MISSED } from './warning.ts';

/** How many dice the next roll may have, once any whole move on the wood is made. */
export function diceForNextRoll(referee: Referee): readonly DiceCount[] {
  const verdict = currentVerdict(referee);
  const { game } = referee.timeline;
  const made = verdict?.kind === 'whole' && applyPlay(game, { type: 'move', tiles: verdict.move });
  return diceDue(made || game);
}

/** Counts a roll if the box is in order. Otherwise it is void, whatever it shows. */
export function judgeRoll(ruling: Ruling, dice: Dice): void {
  const verdict = currentVerdict(ruling.referee) ?? { kind: 'ready' };

  if ('raise' in verdict) voidRoll(ruling, dice, 'tiles-wrong', verdict);
  else if (verdict.kind === 'partial') voidRoll(ruling, dice, 'move-unfinished');
  else if (!diceForNextRoll(ruling.referee).includes(dice.length)) {
    voidRoll(ruling, dice, 'dice-count');
  } else {
    if (ruling.referee.warning) ruling.announce(null);
    if (verdict.kind === 'whole') ruling.record({ type: 'move', tiles: verdict.move });
    ruling.record({ type: 'roll', dice });
    ruling.update({ clockFrom: ruling.now });
  }
}

/** Voids the latest of `count` rolls that came and went unseen, and waits for the scorer. */
export function missRolls(ruling: Ruling, dice: Dice, count: number): void {
  const missed = (ruling.referee.missed?.count ?? 0) + count;
  ruling.record({ type: 'void', dice, reason: 'missed-rolls', missed });
  ruling.announce(MISSED);
}

function voidRoll(ruling: Ruling, dice: Dice, reason: VoidReason, fix = NO_FIX): void {
  const voided = { kind: 'roll-not-counted', reason, raise: fix.raise, shut: fix.shut } as const;
  ruling.record({ type: 'void', dice, reason });
  ruling.update({ voided, cocked: false });
  ruling.announce(voided);
}
