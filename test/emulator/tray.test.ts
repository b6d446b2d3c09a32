import { describe, expect, test } from 'vitest';
import { TUMBLE_MS } from './emulated-box.ts';
import {
  CLEAR_MS,
  LONG_MS,
  ROLL_MS,
  rollsOf,
  throwEveryPose,
  throwPair,
  throwTilted,
} from './measure.ts';
import { readyBox } from './set-up.ts';

const LEFT = 0;
const RIGHT = 1;

const die = (top) => ({ top, quarterTurns: 0 });

describe.each(['light', 'dark'] as const)('with %s dice', (dice) => {
  const start = () => readyBox({ dice, miswired: true });

  function afterRoll(tops) {
    const tester = start();
    tester.box.throwDice(tops);
    tester.box.run(tops.length === 2 ? ROLL_MS : LONG_MS);
    return tester;
  }

  test('every face reads rightly in every quarter turn and both pockets', () => {
    const throws = throwEveryPose(start());
    expect(throws.map(({ read }) => read)).toEqual(throws.map(({ thrown }) => thrown));
  });

  test('a tilted die is read rightly or not at all', () => {
    const throws = throwTilted(start(), 12);
    expect(throws.filter(({ thrown, read }) => read !== null && read !== thrown)).toEqual([]);
    expect(throws.map(({ read }) => read)).toContain(null);
  });

  test('a die tilted so that only its low side shows is no other face', () => {
    const tester = start();
    for (const angle of [5, 6, 7, 8]) {
      expect(throwPair(tester, { ...die(3), tilt: { angle, bearing: 90 } }, die(4))).toBeNull();
    }
  });

  test('a die wedged out of sight leaves no roll of the other', () => {
    const tester = start();
    expect(throwPair(tester, { ...die(2), heightMm: 14 }, die(4))).toBeNull();
    expect(tester.state.tray).toBe('cocked');
  });

  test('a lone die that bounces through the other pocket is a roll of one', () => {
    const tester = start();
    tester.box.tray.put(LEFT, die(2));
    tester.box.after(50, () => tester.box.liftDice());
    tester.box.after(110, () => tester.box.drop(RIGHT, die(6)));
    tester.box.run(LONG_MS + 200);
    expect(rollsOf(tester)).toEqual(['6']);
  });

  test('dice that lie there at power-up are no roll', () => {
    const tester = start();
    tester.box.layDice([
      { top: 2, turned: false },
      { top: 6, turned: true },
    ]);
    tester.box.reset();
    const states = tester.listen(LONG_MS).filter(({ type }) => type === 'STATE');
    expect(new Set(states.map(({ tray }) => tray))).toEqual(new Set(['still']));
    expect(rollsOf(tester)).toEqual([]);
    expect(throwPair(tester, die(2), die(6))).toBe('2+6');
  });

  test('a flip before the roll is reported is not in tilesAtRoll, even if it shakes a die', () => {
    const tester = start();
    tester.box.throwDice([3, 5]);
    tester.box.run(TUMBLE_MS + 200);
    tester.box.flip(8);
    const lying = tester.box.tray.pockets[LEFT];
    tester.box.tray.put(LEFT, { ...lying, heightMm: 2 });
    tester.box.run(50);
    expect(tester.state).toMatchObject({ tiles: '111111101', tray: 'moving', roll: null });
    tester.box.tray.put(LEFT, lying);
    tester.box.run(ROLL_MS);
    expect(tester.state.roll).toEqual({ number: 1, dice: [3, 5], tilesAtRoll: '111111111' });
  });

  test('a flip while the dice still tumble is in tilesAtRoll', () => {
    const tester = start();
    tester.box.drop(LEFT, die(1));
    tester.box.drop(RIGHT, die(4), 500);
    tester.box.after(400, () => tester.box.flip(2));
    tester.box.run(1200);
    expect(tester.state.roll).toEqual({ number: 1, dice: [1, 4], tilesAtRoll: '101111111' });
  });

  test.each([300, 1400])('dice that land %i ms apart are one roll', (gap) => {
    const tester = start();
    tester.box.drop(RIGHT, die(6));
    tester.box.after(gap, () => tester.box.drop(LEFT, die(2)));
    tester.box.run(gap + ROLL_MS);
    expect(rollsOf(tester)).toEqual(['2+6']);
  });

  test('one die thrown beside one left lying is a roll of one, with no wait for a second', () => {
    const tester = afterRoll([3, 5]);
    tester.box.tray.put(RIGHT, null);
    tester.box.run(CLEAR_MS);
    tester.box.drop(RIGHT, die(2));
    // The newcomer knocks the old die.
    tester.box.drop(LEFT, die(3), 60);
    tester.box.run(ROLL_MS);
    expect(rollsOf(tester)).toEqual(['3+5', '2']);
  });

  test('a lone die that is picked up while the box waits for a second still counts', () => {
    const tester = start();
    tester.box.throwDice([4]);
    tester.box.run(900);
    expect(tester.state).toMatchObject({ tray: 'moving', roll: null });
    tester.box.flip(4);
    tester.box.liftDice();
    tester.box.run(CLEAR_MS);
    expect(tester.state.roll).toEqual({ number: 1, dice: [4], tilesAtRoll: '111111111' });
  });

  test.each([
    ['flat', die(3)],
    ['cocked', { ...die(1), tilt: { angle: 5, bearing: 90 } }],
  ])('a %s die snatched before the report leaves no roll of the other', (_, snatched) => {
    const tester = start();
    tester.box.drop(LEFT, snatched);
    tester.box.drop(RIGHT, die(5));
    tester.box.run(TUMBLE_MS + 250);
    tester.box.tray.put(LEFT, null);
    tester.box.run(LONG_MS);
    expect(rollsOf(tester)).toEqual([]);
  });

  test('lifting the dice one by one is no roll', () => {
    const tester = afterRoll([3, 5]);
    tester.box.tray.put(LEFT, null);
    tester.box.run(LONG_MS);
    expect(tester.state.tray).toBe('still');
    tester.box.liftDice();
    tester.box.run(CLEAR_MS);
    expect(tester.state.tray).toBe('empty');
    expect(rollsOf(tester)).toEqual(['3+5']);
  });

  test('a nudge is no roll, even one that throws the dice up and turns them over', () => {
    const tester = afterRoll([3, 5]);
    tester.box.liftDice();
    tester.box.after(150, () => tester.box.throwDice([6, 6]));
    tester.box.run(LONG_MS);
    expect(tester.state.tray).toBe('still');
    expect(rollsOf(tester)).toEqual(['3+5']);
  });

  test('a die jolted into the other pocket is no roll', () => {
    const tester = afterRoll([4]);
    tester.box.liftDice();
    tester.box.after(120, () => tester.box.drop(RIGHT, die(1)));
    tester.box.run(LONG_MS + 200);
    expect(rollsOf(tester)).toEqual(['4']);
  });

  test('a hand waved over the tray changes nothing, and hides no roll', () => {
    const tester = start();
    for (let wave = 0; wave < 12; wave++) {
      tester.box.after(110 * wave, () => (tester.box.tray.hand = wave % 2 ? 1 : 0.2));
    }
    expect(tester.listen(500).filter(({ tray }) => tray !== 'empty')).toEqual([]);
    tester.box.throwDice([5, 2]);
    tester.box.run(ROLL_MS);
    expect(rollsOf(tester)).toEqual(['5+2']);
  });

  test('fingers in the pockets are no roll, however bright', () => {
    const tester = start();
    for (const reflectance of [0.1, 0.3, 0.65, 0.85]) {
      for (const side of [LEFT, RIGHT]) tester.box.tray.put(side, { reflectance });
      tester.box.run(600);
      tester.box.liftDice();
      tester.box.run(CLEAR_MS);
    }
    expect(rollsOf(tester)).toEqual([]);
    expect(tester.state.tray).toBe('empty');
  });

  test('a cocked die voids the throw, and poking it flat does not bring it back', () => {
    const tester = start();
    expect(throwPair(tester, { ...die(1), tilt: { angle: 5, bearing: 90 } }, die(5))).toBeNull();
    expect(tester.state.tray).toBe('cocked');
    tester.box.drop(LEFT, die(1));
    tester.box.run(LONG_MS);
    expect(tester.state).toMatchObject({ tray: 'cocked', roll: null });
    expect(throwPair(tester, die(1), die(5))).toBe('1+5');
  });

  test('dice of the other colour are cocked, whatever they show', () => {
    const tester = start();
    const kind = dice === 'light' ? 'dark' : 'light';
    for (let top = 1; top <= 6; top++) {
      expect(throwPair(tester, { ...die(top), kind }, die(3))).toBeNull();
      expect(tester.state.tray).toBe('cocked');
    }
  });
});

test('brighter light that flickers with 60 Hz mains needs no new calibration', () => {
  const tester = readyBox({ miswired: true });
  Object.assign(tester.box.tray, { roomLight: 350, mainsHertz: 60 });
  expect(tester.listen(1000).filter(({ tray }) => tray !== 'empty')).toEqual([]);
  expect(throwPair(tester, die(6), die(3))).toBe('6+3');
});
