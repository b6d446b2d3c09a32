// Works out where each sensor is and what it reads, from levels sampled with dice laid as asked.
import { CHANNEL_COUNT, type Pocket, type Sensor } from './box-settings.ts';
import { pipsOverSensors, type LyingDice, type LyingDie } from './pips.ts';

export interface CalibrationStep {
  readonly instruction: string;
  readonly dice: LyingDice;
}

const SIX: LyingDie = { top: 6, turned: false };
const ONE: LyingDie = { top: 1, turned: false };
const ONE_TURNED: LyingDie = { top: 1, turned: true };

/** Over these steps every sensor sees both body and pip, in an order that gives its place away. */
export const CALIBRATION_STEPS: readonly CalibrationStep[] = [
  { instruction: 'Take both dice out of the tray.', dice: [null, null] },
  { instruction: 'Lay a die in each pocket, both with the 6 on top.', dice: [SIX, SIX] },
  { instruction: 'Turn the right die over, so that its 1 is on top.', dice: [SIX, ONE] },
  { instruction: 'Give the right die a quarter turn, keeping 1 on top.', dice: [SIX, ONE_TURNED] },
  { instruction: 'Turn both dice over: 1 on the left, 6 on the right.', dice: [ONE, SIX] },
  { instruction: 'Give the left die a quarter turn, keeping 1 on top.', dice: [ONE_TURNED, SIX] },
];

/** How many LEVELS to gather at each step, once the hand has gone. */
export const SAMPLES_PER_STEP = 8;

/** The `levels` of each LEVELS gathered at one step. */
export type StepSamples = readonly (readonly number[])[];

export type Calibration =
  | { readonly ok: true; readonly pockets: readonly Pocket[] }
  | { readonly ok: false; readonly problem: string };

const MIN_CONTRAST = 50;
/** A dead sensor reads 0. Below this the box could take that for a dark spot, and misread a face. */
const MIN_DARK_LEVEL = 16;
/** The box takes a quarter of the contrast for a movement, and noise must stay far below that. */
const MIN_CONTRAST_TO_NOISE = 22;
/** The box lets a face be out by a quarter of the contrast in all. This leaves some for noise. */
const MAX_SCATTER = 0.15;

/** What one channel saw. */
interface Trace {
  readonly channel: number;
  readonly empty: number;
  readonly dim: number;
  readonly bright: number;
  /** For each step with dice. */
  readonly wasBright: readonly boolean[];
  /** The furthest that a step lay from `dim` or `bright`. */
  readonly scatter: number;
  /** The standard deviation within a step. */
  readonly noise: number;
}

/** A mistake in laying the dice for the latest step or the first, and the step to go back to. */
export function findSlip(steps: readonly StepSamples[]): { problem: string; step: number } | null {
  const means = steps.map((samples) =>
    Array.from({ length: CHANNEL_COUNT }, (_, at) => mean(samples.map((one) => one[at] ?? 0))),
  );
  const [first, before, latest] = [means[0], means.at(-2), means.at(-1)];
  if (!first || !before || !latest) return null;
  const riseFrom = (earlier: readonly number[]): number[] =>
    latest.map((level, at) => level - (earlier[at] ?? 0));

  // No part of a die is much darker than an empty pocket.
  if (Math.min(...riseFrom(first)) < -MIN_CONTRAST) {
    return { problem: 'A die was still in the tray at the first step. Start again.', step: 0 };
  }
  if (riseFrom(before).some((rise) => Math.abs(rise) > MIN_CONTRAST / 2)) return null;
  return {
    problem:
      'Nothing has changed since the last step. Lay the dice as shown, or go back. If the ' +
      'levels never move, check the sensors and use opaque dice.',
    step: steps.length - 1,
  };
}

/** Takes the samples of every step of CALIBRATION_STEPS, in order. */
export function calibrateTray(steps: readonly StepSamples[]): Calibration {
  if (CALIBRATION_STEPS.some((_, at) => (steps[at]?.length ?? 0) < SAMPLES_PER_STEP)) {
    return { ok: false, problem: 'The box sent too few readings. Check the cable and try again.' };
  }
  const traces = Array.from({ length: CHANNEL_COUNT }, (_, channel) => trace(channel, steps));
  const problem = findSensorProblem(traces);
  if (problem !== null) return { ok: false, problem };

  for (const pipsAreBright of [false, true]) {
    const pockets = placeSensors(traces, pipsAreBright);
    if (pockets) return { ok: true, pockets };
  }
  return {
    ok: false,
    problem:
      'The sensors did not see the faces that were asked for. Use two dice of the same kind ' +
      'and try again; if it happens again, check that each sensor lies under a pip.',
  };
}

function trace(channel: number, steps: readonly StepSamples[]): Trace {
  const series = steps.map((samples) => samples.map((levels) => levels[channel] ?? 0));
  const [empty = 0, ...means] = series.map(mean);
  const middle = (Math.min(...means) + Math.max(...means)) / 2;
  const dim = mean(means.filter((level) => level <= middle));
  const bright = mean(means.filter((level) => level >= middle));
  return {
    channel,
    empty,
    dim,
    bright,
    wasBright: means.map((level) => level > middle),
    scatter: Math.max(...means.map((level) => Math.abs(level - (level > middle ? bright : dim)))),
    noise: Math.sqrt(mean(series.map(variance))),
  };
}

function findSensorProblem(traces: readonly Trace[]): string | null {
  const blind = traces.filter(({ bright, empty }) => bright - empty < MIN_CONTRAST);
  if (blind.length > 0) {
    const remedy =
      blind.length === traces.length
        ? 'Check the wiring of the emitters and of the multiplexer.'
        : 'Check the wiring there, and that the dice lie about 1 mm above the sensors.';
    return `The dice are too faint at ${nameSensors(blind)}. ${remedy}`;
  }
  const faint = traces.filter((seen) => contrast(seen) < MIN_CONTRAST);
  if (faint.length > 0) {
    return (
      `Pips look too like the rest of the die at ${nameSensors(faint)}. Use opaque dice, white ` +
      'with black pips or black with white, and check that each die was turned as asked.'
    );
  }
  const noisy = traces.filter((seen) => contrast(seen) < MIN_CONTRAST_TO_NOISE * seen.noise);
  if (noisy.length > 0) {
    return (
      `The readings are too unsteady at ${nameSensors(noisy)}. ` +
      'Shade the tray from sun and lamps, keep hands away, and try again. ' +
      'A sensor that stays under 300 is weak: see the build guide.'
    );
  }
  const dark = traces.filter(({ dim }) => dim < MIN_DARK_LEVEL);
  if (dark.length > 0) {
    return (
      `The dark parts of the dice look like a broken wire at ${nameSensors(dark)}. ` +
      'Use paler dice, or strengthen the sensor as the build guide says.'
    );
  }
  const uneven = traces.filter((seen) => seen.scatter > MAX_SCATTER * contrast(seen));
  if (uneven.length > 0) {
    return (
      `The same kind of spot read differently from step to step at ${nameSensors(uneven)}. ` +
      'Check that the dice lie flat, with little room to slide, and try again.'
    );
  }
  return null;
}

/** Gives each place the sensor that saw what it should have. Null if some place has none. */
function placeSensors(traces: readonly Trace[], pipsAreBright: boolean): Pocket[] | null {
  const unplaced = new Set(traces);
  const take = (pips: readonly boolean[]): Sensor[] => {
    const match = [...unplaced].find(({ wasBright }) =>
      wasBright.every((bright, step) => (bright === pipsAreBright) === pips[step]),
    );
    if (!match) return [];
    unplaced.delete(match);
    const [body, pip] = pipsAreBright ? [match.dim, match.bright] : [match.bright, match.dim];
    const { round } = Math;
    return [
      { channel: match.channel, empty: round(match.empty), body: round(body), pip: round(pip) },
    ];
  };
  const pockets = [expectedPips(0).flatMap(take), expectedPips(1).flatMap(take)];
  return unplaced.size === 0 ? pockets : null;
}

/** For each place in a pocket, whether a pip lies over it at each step with dice. */
function expectedPips(side: 0 | 1): boolean[][] {
  const faces = CALIBRATION_STEPS.flatMap(({ dice }) => dice[side] ?? []).map(pipsOverSensors);
  return pipsOverSensors(SIX).map((_, place) => faces.map((pips) => pips[place] === true));
}

function nameSensors(traces: readonly Trace[]): string {
  if (traces.length === CHANNEL_COUNT) return 'every sensor';
  const channels = new Intl.ListFormat('en-GB').format(traces.map(({ channel }) => `C${channel}`));
  return `the ${traces.length === 1 ? 'sensor' : 'sensors'} on ${channels}`;
}

function contrast({ bright, dim }: Trace): number {
  return bright - dim;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function variance(values: readonly number[]): number {
  const centre = mean(values);
  return values.reduce((sum, value) => sum + (value - centre) ** 2, 0) / (values.length - 1);
}
