// Takes a reading from the box, in the order that things happened: tiles at the roll, roll, tiles.
import { HEARTBEAT_MS, MAX_COUNTER } from '../../../firmware-protocol/box-frames.ts';
import { rollDice, sameDice, type Random } from '../game/dice.ts';
import type { SeenRoll } from '../game/events.ts';
import { usualDiceCount } from '../game/moves.ts';
import { NO_TILES } from '../game/tiles.ts';
import { canTakeRollBack } from './commands.ts';
import { setSwitches, settleTiles, trackFlips } from './flips.ts';
import type { Judging } from './judging.ts';
import type { DiceReading, Reading } from './reading.ts';
import { diceForNextRoll, judgeRoll, missRolls } from './rolls.ts';
import { isWatching, linedUpTiles, openOnBox } from './state.ts';
import { bindFlips } from './touch-move.ts';
import { moveInHand } from './verdict.ts';

/** A longer gap between readings means that one was lost. */
const UNBROKEN_MS = HEARTBEAT_MS + 50;

export function takeReading(judging: Judging, { tiles, dice }: Reading, random: Random): void {
  const { contact, tray: trayBefore, cocked, trayOverruled, switches } = judging.referee;
  const { now } = judging;
  // No reading was lost, so the last position has stood until now and may bind.
  if (contact && now - contact.heardAt <= UNBROKEN_MS) bindFlips(judging);
  setSensing(judging, tiles !== null);

  const { hasTray = false, tray = 'empty', boot = null, presses = 0 } = dice ?? {};
  judging.update({
    contact: { hasTray, tileCount: tiles?.count ?? 0, boot, presses, heardAt: now },
    tray: trayOverruled && tray === 'moving' ? 'still' : tray,
    cocked: tray === 'cocked' && !trayOverruled && (cocked || trayBefore !== 'cocked'),
  });
  if (!contact) judging.update({ clockFrom: now });
  if (tray === 'cocked' && trayBefore !== 'cocked') judging.update({ voided: null });

  if (dice) takeRoll(judging, dice);
  judging.update({ trayOverruled: trayOverruled && tray === 'moving' });
  if (tiles) {
    const { open, unknown } = tiles;
    setSwitches(judging, (open & ~unknown) | (switches & unknown));
    judging.update({ unknown });
  }
  trackFlips(judging);
  settleTiles(judging);
  bindFlips(judging);

  if (contact?.boot === boot && isPress(contact.presses, presses)) {
    takePress(judging, hasTray, random);
  }
}

/** A move that is begun stays down when the game goes on by hand. Going to switches drops the taps. */
function setSensing(judging: Judging, sensesTiles: boolean): void {
  const { referee } = judging;
  if (sensesTiles === referee.sensesTiles) return;
  const open = linedUpTiles(referee) & ~(sensesTiles ? NO_TILES : moveInHand(referee));
  const tapsChange = open !== referee.tapped && referee.timeline.game.phase.kind === 'turn';
  judging.update({ sensesTiles });
  if (tapsChange) judging.record({ type: 'tapped', open });
  // A box that takes over from taps can be in any position, and that is nobody's mistake.
  if (sensesTiles && (referee.contact || tapsChange)) {
    judging.update({ handover: referee.handover ?? 'legal' });
  }
}

function takeRoll(judging: Judging, { box, boot, roll }: DiceReading): void {
  const { seen } = judging.referee;
  const latest: SeenRoll = { box, boot, roll: roll?.number ?? 0, dice: roll?.dice ?? null };
  if (seen && isSameRoll(seen, latest)) return;
  judging.record({ type: 'seen', ...latest });

  if (seen?.box !== box) {
    // The roll that a box shows when it first connects was made before this game.
    judging.update({ handover: judging.referee.handover ?? 'legal' });
    return;
  }
  if (!roll || !isWatching(judging.referee)) return;

  const count = rollsSince(seen, latest);
  if (count === 1 && judging.referee.trayOverruled) return;
  if (count > 1 || judging.referee.missed) {
    missRolls(judging, roll.dice, count);
    return;
  }
  setSwitches(judging, roll.open);
  settleTiles(judging);
  if (isWatching(judging.referee)) judgeRoll(judging, roll.dice);
  judging.update({ cocked: judging.referee.tray === 'cocked' });
}

function isSameRoll(a: SeenRoll, b: SeenRoll): boolean {
  if (a.box !== b.box || a.boot !== b.boot || a.roll !== b.roll) return false;
  return !a.dice || !b.dice || sameDice(a.dice, b.dice);
}

function rollsSince(seen: SeenRoll, latest: SeenRoll): number {
  if (latest.boot !== seen.boot) return latest.roll;
  if (latest.roll > seen.roll) return latest.roll - seen.roll;
  // The counter goes from 65535 to 1. One that falls by less than half its range, or repeats with
  // other dice, belongs to a boot that reused its number.
  const wrapped = seen.roll - latest.roll > MAX_COUNTER / 2;
  return wrapped ? MAX_COUNTER - seen.roll + latest.roll : latest.roll;
}

/** A counter that falls, other than by wrapping round, was reset and not pressed. */
function isPress(before: number, after: number): boolean {
  const presses = (after - before) & 0xffff;
  return presses > 0 && presses < 0x100;
}

/** With a tray the button means "not a roll"; without one it rolls the dice on screen. */
function takePress(judging: Judging, hasTray: boolean, random: Random): void {
  const { timeline, paused, missed } = judging.referee;
  if (paused || missed) return;
  if (!hasTray) {
    if (!isWatching(judging.referee)) return;
    const count = usualDiceCount(diceForNextRoll(judging.referee), openOnBox(judging.referee));
    judgeRoll(judging, rollDice(count, random));
    return;
  }
  const rolledIn = timeline.last?.before.phase;
  if (canTakeRollBack(judging.referee) && rolledIn?.kind === 'turn' && rolledIn.rolls === 0) {
    judging.record({ type: 'undo' });
  }
}
