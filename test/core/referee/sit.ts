import { onTestFinished } from 'vitest';
import { RefereedBox } from '../../support/refereed-box.ts';

export async function sit(options?) {
  const box = await RefereedBox.start(options);
  onTestFinished(() => box.link.stop());
  return box;
}

export const warning = (kind, raise = [], shut = []) => ({ event: 'warning', kind, raise, shut });
export const notCounted = (reason, raise = [], shut = []) => ({
  ...warning('roll-not-counted', raise, shut),
  reason,
});
export const cleared = { event: 'cleared' };
export const roll = (dice, player = 'Ann') => ({ event: 'roll', player, dice });
export const move = (tiles, player = 'Ann') => ({ event: 'move', player, tiles });
export const turn = (score, open, player = 'Ann') => ({ event: 'turn', player, score, open });

/** A short turn that scores 43. */
export function getStuck(box) {
  box.play([1, 1], 2);
  box.roll([1, 1]);
}
