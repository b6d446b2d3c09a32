// Takes a STATE from the box, in the order that things happened: tiles at the roll, roll, tiles.
import {
  HEARTBEAT_MS,
  nextRollNumber,
  type Hello,
  type State,
} from '../../../firmware-protocol/box-frames.ts';
import { parseTileString } from '../../../firmware-protocol/tile-string.ts';
import { rollDice, sameDice, type Random } from '../game/dice.ts';
import type { SeenRoll } from '../game/events.ts';
import { usualDiceCount } from '../game/moves.ts';
import { canTakeRollBack } from './commands.ts';
import { diceForNextRoll, judgeRoll, missRolls } from './rolls.ts';
import type { Ruling } from './judging.ts';
import { isWatching, woodOf } from './state.ts';
import { bindFlips } from './touch-move.ts';
import { setSwitches, settleWood, trackFlips } from './wood.ts';

/** A longer gap between readings means that one was lost. */
const UNBROKEN_MS = HEARTBEAT_MS + 50;

export function takeReading(ruling: Ruling, box: Hello, state: State, random: Random): void {
  const { contact, tray, cocked, trayOverruled } = ruling.referee;
  const { now } = ruling;
  // The last position stood right up to this reading.
  if (contact && now - contact.heardAt <= UNBROKEN_MS) bindFlips(ruling);

  const hasTray = box.features.includes('dice');
  ruling.update({
    contact: {
      hasTray,
      tileCount: box.tileCount,
      boot: state.boot,
      presses: state.presses,
      heardAt: now,
    },
    tray: trayOverruled && state.tray === 'moving' ? 'still' : state.tray,
    cocked: state.tray === 'cocked' && !trayOverruled && (cocked || tray !== 'cocked'),
  });
  if (!contact) ruling.update({ clockFrom: now });
  if (state.tray === 'cocked' && tray !== 'cocked') ruling.update({ voided: null });

  takeRoll(ruling, box.id, state);
  ruling.update({ trayOverruled: trayOverruled && state.tray === 'moving' });
  setSwitches(ruling, parseTileString(state.tiles));
  trackFlips(ruling);
  settleWood(ruling);
  bindFlips(ruling);

  if (contact?.boot === state.boot && isPress(contact.presses, state.presses)) {
    takePress(ruling, hasTray, random);
  }
}

function takeRoll(ruling: Ruling, box: string, { boot, roll }: State): void {
  const { seen } = ruling.referee;
  const latest: SeenRoll = { box, boot, roll: roll?.number ?? 0, dice: roll?.dice ?? null };
  if (seen && isSameRoll(seen, latest)) return;
  ruling.record({ type: 'seen', ...latest });

  if (seen?.box !== box) {
    // The roll that a box shows when the game first meets it is history.
    ruling.update({ handover: ruling.referee.handover ?? 'legal' });
    return;
  }
  if (!roll || !isWatching(ruling.referee)) return;

  const count = rollsSince(seen, latest);
  if (count === 1 && ruling.referee.trayOverruled) return;
  if (count > 1 || ruling.referee.missed) {
    missRolls(ruling, roll.dice, count);
    return;
  }
  setSwitches(ruling, parseTileString(roll.tilesAtRoll));
  settleWood(ruling);
  if (isWatching(ruling.referee)) judgeRoll(ruling, roll.dice);
  ruling.update({ cocked: ruling.referee.tray === 'cocked' });
}

function isSameRoll(a: SeenRoll, b: SeenRoll): boolean {
  if (a.box !== b.box || a.boot !== b.boot || a.roll !== b.roll) return false;
  return !a.dice || !b.dice || sameDice(a.dice, b.dice);
}

function rollsSince(seen: SeenRoll, latest: SeenRoll): number {
  if (latest.boot !== seen.boot) return latest.roll;
  if (latest.roll === nextRollNumber(seen.roll)) return 1;
  // A counter that falls, or repeats with other dice, belongs to a boot that reused its number.
  return latest.roll > seen.roll ? latest.roll - seen.roll : latest.roll;
}

/** A counter that falls, other than by wrapping round, was reset and not pressed. */
function isPress(before: number, after: number): boolean {
  const presses = (after - before) & 0xffff;
  return presses > 0 && presses < 0x100;
}

/** With a tray the button means "not a roll"; without one it rolls the dice on screen. */
function takePress(ruling: Ruling, hasTray: boolean, random: Random): void {
  const { timeline, paused, missed } = ruling.referee;
  if (paused || missed) return;
  if (!hasTray) {
    if (!isWatching(ruling.referee)) return;
    const count = usualDiceCount(diceForNextRoll(ruling.referee), woodOf(ruling.referee));
    judgeRoll(ruling, rollDice(count, random));
    return;
  }
  const rolledIn = timeline.done?.step.before.phase;
  if (canTakeRollBack(ruling.referee) && rolledIn?.kind === 'turn' && rolledIn.rolls === 0) {
    ruling.record({ type: 'undo' });
  }
}
