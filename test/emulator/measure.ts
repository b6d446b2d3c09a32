// Sweeps that the tests run narrowly and the benchmark widely.
import { makeAppLine } from '../../firmware-protocol/app-frames.ts';
import { makeWatchLine } from '../../firmware-protocol/set-up-requests.ts';
import { makeTileString } from '../../firmware-protocol/tile-string.ts';
import { TUMBLE_MS, type EmulatedBox } from './emulated-box.ts';
import type { Die } from './optics.ts';
import type { Tester } from './tester.ts';

type EmulatedTester = Tester<EmulatedBox>;

/** Long enough for emptied pockets to count as holding no die. */
export const CLEAR_MS = 400;
/** Long enough for two thrown dice to stop and be reported. */
export const ROLL_MS = TUMBLE_MS + 620;
/** Longer than the box ever waits for a second die. */
export const LONG_MS = 1800;

/** The rolls that the box has reported, such as `3+5`. */
export function rollsOf(tester: Tester) {
  const rolls = new Map<string, string>();
  for (const { boot, roll } of tester.since(0)) {
    if (roll) rolls.set(`${boot} ${roll.number}`, roll.dice.join('+'));
  }
  return [...rolls.values()];
}

/** Lifts the dice and throws two. Gives the roll that was reported, if any. */
export function throwPair(tester: EmulatedTester, left: Die, right: Die) {
  const before = tester.state.roll?.number;
  tester.box.liftDice();
  tester.box.run(CLEAR_MS);
  tester.box.drop(0, left);
  tester.box.drop(1, right);
  tester.box.run(ROLL_MS);
  if (tester.state.tray === 'moving') tester.box.run(LONG_MS);
  const { roll } = tester.state;
  return roll?.number === before ? null : roll.dice.join('+');
}

/** Every face in every quarter turn, in both pockets: 24 throws. */
export function throwEveryPose(tester: EmulatedTester) {
  const poses = Array.from({ length: 24 }, (_, at) => ({
    top: 1 + (at % 6),
    quarterTurns: Math.floor(at / 6),
  }));
  return tester.box.chance.shuffled(poses.length).map((at, index) => {
    const [left, right] = [poses[index], poses[at]];
    return { thrown: `${left.top}+${right.top}`, read: throwPair(tester, left, right) };
  });
}

/** Throws in which one die leans on the wall, from barely to plainly. */
export function throwTilted(tester: EmulatedTester, count: number) {
  const { chance } = tester.box;
  return Array.from({ length: count }, () => {
    const top = 1 + chance.below(6);
    const tilt = { angle: 2 ** chance.between(0, 5.5), bearing: chance.between(0, 360) };
    const leaning = { top, quarterTurns: chance.below(4), tilt };
    return { thrown: `${top}+4`, read: throwPair(tester, leaning, { top: 4, quarterTurns: 0 }) };
  });
}

interface Load {
  flips: number;
  /** Each switch bounces for up to this long. */
  bounceMs: number;
  watched?: boolean;
  /** A second tile falls within 10 ms of each one, as when two fingers push. */
  paired?: boolean;
}

/**
 * The times from a switch's first touch to the last bit of its STATE, while dice come and go and the
 * app keeps talking.
 */
export function timeFlips(tester: EmulatedTester, { flips, bounceMs, watched, paired }: Load) {
  const { box } = tester;
  const { chance, wires } = box;
  const touches: { tile: number; at: number; becomes: string; heard: number }[] = [];
  const flip = (tile: number) => {
    box.flip(tile, chance.between(0, bounceMs));
    const becomes = makeTileString(box.open, wires.length)[tile - 1];
    touches.push({ tile, at: box.now, becomes, heard: tester.heard.length });
  };

  for (let count = 0; touches.length < flips; count++) {
    if (count % 24 === 0) box.throwDice([1 + chance.below(6), 1 + chance.below(6)]);
    if (count % 24 === 16) box.liftDice();
    const lamp = count % 2 ? 'flip' : 'warn';
    box.send(makeAppLine({ type: 'SHOW', lamp, tilesToFix: '0'.repeat(wires.length) }));
    if (watched) box.send(makeWatchLine(true));
    // Now and then a pause of about a heartbeat, so that some flips run into one.
    box.run(count % 12 === 11 ? chance.between(160, 180) : chance.between(0, 40));

    const [first, second] = chance.shuffled(wires.length);
    flip(first + 1);
    if (paired) box.after(chance.between(0, 10), () => flip(second + 1));
    box.run(paired ? 40 : 30);
  }

  const frames = tester.since(0);
  return touches.map(({ tile, at, becomes, heard }) => {
    const told = frames.slice(heard).find(({ tiles }) => tiles?.[tile - 1] === becomes);
    return told.at - at;
  });
}
