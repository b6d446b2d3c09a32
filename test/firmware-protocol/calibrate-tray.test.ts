import { expect, test } from 'vitest';
import {
  calibrateTray,
  CALIBRATION_STEPS,
  SAMPLES_PER_STEP,
} from '../../firmware-protocol/calibrate-tray.ts';
import { levelsOf, straightWiring } from '../../firmware-protocol/simulated-wiring.ts';
import { calibrate, freshBox } from '../emulator/set-up.ts';

const { pockets } = straightWiring(9);
const samplesOf = (dice, sensors = pockets) =>
  Array(SAMPLES_PER_STEP).fill(levelsOf(sensors, dice));
const cleanSteps = (sensors = pockets) =>
  CALIBRATION_STEPS.map(({ dice }) => samplesOf(dice, sensors));

test('clean samples give back the sensors that made them', () => {
  expect(calibrateTray(cleanSteps())).toEqual({ ok: true, pockets });
});

test('dark dice are known for what they are', () => {
  const sensors = calibrate(freshBox({ dice: 'dark' })).pockets.flat();
  expect(sensors.map(({ pip, body }) => pip > body)).toEqual(Array(10).fill(true));
});

test('dice that infrared goes through are refused', () => {
  expect(calibrate(freshBox({ dice: 'clear' })).problem).toMatch(/too like the rest.*opaque dice/);
});

test('dead sensors are named', () => {
  const tester = freshBox();
  tester.box.tray.deadChannels = [3, 7];
  expect(calibrate(tester).problem).toMatch(/too faint at the sensors on C3 and C7/);
});

test('a sensor whose failure could pass for a pip is refused', () => {
  const withPip = (pip) => [pockets[0].with(2, { ...pockets[0][2], empty: 5, pip }), pockets[1]];
  expect(calibrateTray(cleanSteps(withPip(15))).problem).toMatch(/broken wire at the sensor on C2/);
  expect(calibrateTray(cleanSteps(withPip(16))).ok).toBe(true);
});

test('sensors too noisy for their contrast are refused', () => {
  expect(calibrate(freshBox({ noise: 15 })).problem).toMatch(/too unsteady/);
});

test('a light die paired with a dark one is refused', () => {
  const dark = pockets[1].map((sensor) => ({ ...sensor, body: sensor.pip, pip: sensor.body }));
  expect(calibrateTray(cleanSteps([pockets[0], dark])).problem).toMatch(/same kind/);
});

test('a die that did not lie flat at one step is refused', () => {
  const steps = cleanSteps();
  steps[2] = steps[2].map((levels) => levels.with(3, 300));
  expect(calibrateTray(steps).problem).toMatch(/at the sensor on C3.*lie flat/);
});

test('a step with a wrong face on top never gives a wrong calibration', () => {
  for (const [at, { dice }] of [...CALIBRATION_STEPS.entries()].slice(1)) {
    for (const side of [0, 1]) {
      for (const top of [1, 2, 3, 4, 5, 6].filter((top) => top !== dice[side].top)) {
        const wrong = samplesOf(dice.with(side, { top, turned: false }));
        expect(calibrateTray(cleanSteps().with(at, wrong)).ok).toBe(false);
      }
    }
  }
});

test('too few samples are refused', () => {
  expect(calibrateTray(cleanSteps().slice(1)).problem).toMatch(/too few/);
});
