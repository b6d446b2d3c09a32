// Whatever the box cannot be sure of is no roll.
import { describe, expect, test } from 'vitest';
import { CLEAR_MS, LONG_MS, ROLL_MS, rollsOf, throwPair } from './measure.ts';
import { readyBox } from './set-up.ts';

const die = (top) => ({ top, quarterTurns: 0 });
const leaning = (angle) => ({ ...die(2), tilt: { angle, bearing: 90 } });

describe.each(['light', 'dark'] as const)('with %s dice', (dice) => {
  const start = () => readyBox({ dice });

  test('a dead sensor makes a throw cocked', () => {
    const tester = start();
    for (const [channel, top] of [
      [0, 2],
      [0, 6],
      [1, 3],
      [3, 1],
    ]) {
      tester.box.tray.deadChannels = [channel];
      expect(throwPair(tester, die(top), die(4))).toBeNull();
      expect(tester.state.tray).toBe('cocked');
    }
  });

  test('lying dice are not rolled again after the tray was blind', () => {
    const tester = start();
    throwPair(tester, die(6), die(5));
    const cut = { deadChannels: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] };
    for (const blindness of [cut, { deadChannels: [0] }, { roomLight: 15_000 }]) {
      Object.assign(tester.box.tray, blindness);
      tester.box.run(CLEAR_MS);
      Object.assign(tester.box.tray, { deadChannels: [], roomLight: 80 });
      tester.box.run(ROLL_MS);
      expect(tester.state.tray).toBe('still');
    }
    expect(rollsOf(tester)).toEqual(['6+5']);
  });
});

describe('with a doubtful die', () => {
  const start = () => readyBox({ dice: 'light' });

  test.each([0, 1000])('a die on its edge voids a partner that lands %i ms later', (gap) => {
    const tester = start();
    tester.box.tray.put(0, die(1));
    tester.box.after(130, () => tester.box.tray.put(0, leaning(45)));
    tester.box.after(gap, () => tester.box.drop(1, die(4)));
    tester.box.run(gap + LONG_MS);
    expect(tester.state.tray).toBe('cocked');
    tester.box.tray.put(0, die(2));
    tester.box.run(ROLL_MS);
    expect(tester.state).toMatchObject({ tray: 'cocked', roll: null });
    expect(throwPair(tester, die(2), die(4))).toBe('2+4');
  });

  test.each([
    ['nudged to another face', die(2)],
    ['cocked and poked flat', leaning(5)],
  ])('a lone die that is %s while a partner is awaited is cocked', (_, first) => {
    const tester = start();
    tester.box.drop(0, first);
    tester.box.run(900);
    tester.box.drop(0, die(6), 80);
    tester.box.run(LONG_MS);
    expect(tester.state).toMatchObject({ tray: 'cocked', roll: null });
  });
});
