import { expect, test } from 'vitest';
import { Flights } from '../../../vision/watch/flights.ts';
import { Scene } from '../../../vision/watch/scene.ts';
import { sortLanded } from '../../../vision/watch/thrown-dice.ts';
import { TrayDie } from '../../../vision/watch/tray-die.ts';
import { cornersOf } from '../../../vision/geometry.ts';

const [SIZE, STOP_MS] = [30, 5000];
const AREA = { x: 0, y: 0, width: 400, height: 300 };

/** A die that was last seen `hiddenMs` ago lies a little way off, at the end of a trail. */
function isThrown(hiddenMs: number, isMoveOwed: boolean, face = 5): boolean {
  const scene = new Scene(AREA, SIZE, cornersOf(AREA), []);
  const dieAt = (x: number, shown: number, atMs: number) => {
    const found = { x, y: 150, face: shown, sure: true, size: SIZE, lean: { x: 0, y: 0 } };
    scene.background.movedAt.fill(atMs);
    const die = new TrayDie(found, scene, atMs);
    die.read(found, false);
    return die;
  };
  const before = Object.assign(dieAt(230, 5, STOP_MS - hiddenMs), { isHandled: true });
  const flights = new Flights(SIZE);
  for (const back of [2, 1, 0]) {
    const movedAt = STOP_MS - 66 * back;
    flights.see([{ x: 200 - 60 * back, y: 150, movedAt, isFree: true, isAlone: true }], movedAt);
  }
  const hints = { oneDieIsLikely: true, isMoveOwed, flippedAt: 0 };
  return sortLanded([dieAt(200, face, STOP_MS)], [before], flights, hints).thrown.length === 1;
}

test('scraps of a hand that pass for a trail make no throw of a nudge', () => {
  expect(isThrown(900, false)).toBe(true);
  // There was no time for one, or no roll is due and the face is the same.
  expect(isThrown(270, false)).toBe(false);
  expect(isThrown(900, true)).toBe(false);
  expect(isThrown(900, true, 2)).toBe(true);
});
