// Where the set-up guide stands, and how it moves on. No I/O.
import type { Feature, Hello } from '../../../../firmware-protocol/box-frames.ts';
import type { Pocket, TileWire } from '../../../../firmware-protocol/box-settings.ts';
import {
  calibrateTray,
  CALIBRATION_STEPS,
  findSlip,
  SAMPLES_PER_STEP,
  type StepSamples,
} from '../../../../firmware-protocol/calibrate-tray.ts';
import {
  learnTiles,
  whyTilesUnfinished,
  type TileLearning,
} from '../../../../firmware-protocol/learn-tiles.ts';

export type Stage =
  | { readonly step: 'port' | 'name' | 'raise' | 'parts' | 'done' }
  | {
      readonly step: 'tiles';
      readonly learning: TileLearning;
      /** The most tiles learnt so far that make a complete box. */
      readonly whole?: TileLearning;
    }
  | {
      readonly step: 'tray';
      readonly taken: readonly StepSamples[];
      /** Null until the user says that the dice lie as asked. */
      readonly taking: StepSamples | null;
    }
  | { readonly step: 'save'; readonly saving: boolean };

export interface Plan {
  readonly stage: Stage;
  /** The box that is being set up, as it greeted the guide. */
  readonly box: Hello | null;
  /** The id that it is to have. */
  readonly id: string;
  readonly name: string;
  readonly tiles: readonly TileWire[];
  /** Kept so that going back to the tiles need not start them again. */
  readonly learning: TileLearning | null;
  readonly parts: readonly Feature[];
  readonly buttonSeen: boolean;
  readonly pockets: readonly Pocket[];
  /** Why the last try at this step failed. */
  readonly failure: string | null;
}

export const NO_PLAN: Plan = {
  stage: { step: 'port' },
  box: null,
  id: '',
  name: '',
  tiles: [],
  learning: null,
  parts: [],
  buttonSeen: false,
  pockets: [],
  failure: null,
};

export const TRAY_START: Stage = { step: 'tray', taken: [], taking: null };
export const READY_TO_SAVE: Stage = { step: 'save', saving: false };

export function moveTo(plan: Plan, stage: Stage, change: Partial<Plan> = {}): Plan {
  return { ...plan, failure: null, ...change, stage };
}

/** Null where there is no way back: at the start, and once the box is being written to. */
export function stageBefore({ stage, learning, parts }: Plan): Stage | null {
  switch (stage.step) {
    case 'port':
    case 'done':
      return null;
    case 'name':
      return { step: 'port' };
    case 'raise':
      return { step: 'name' };
    case 'tiles':
      return { step: 'raise' };
    case 'parts':
      return learning ? { step: 'tiles', learning } : { step: 'raise' };
    case 'tray':
      if (stage.taken.length === 0) return { step: 'parts' };
      return { ...stage, taken: stage.taken.slice(0, -1), taking: null };
    case 'save':
      if (stage.saving) return null;
      return parts.includes('dice') ? TRAY_START : { step: 'parts' };
  }
}

export function withTiles(plan: Plan, learning: TileLearning): Plan {
  return moveTo(plan, { step: 'parts' }, { learning, tiles: learning.tiles });
}

/** Learns from the switches. Raising every tile of a complete box again moves to the next step. */
export function takeInputs(plan: Plan, inputs: number): Plan {
  const { stage } = plan;
  if (stage.step !== 'tiles') return plan;
  if (stage.whole && inputs === stage.whole.raised) return withTiles(plan, stage.whole);
  const learning = learnTiles(stage.learning, inputs);
  const grown = learning.tiles.length > (stage.whole?.tiles.length ?? 0);
  const whole = grown && whyTilesUnfinished(learning) === null ? learning : stage.whole;
  return moveTo(plan, { ...stage, learning, whole });
}

/** What is worth taking up again when the guide is next opened for the same box. */
export function unfinished(plan: Plan): Plan {
  const { stage } = plan;
  if (stage.step === 'done') return NO_PLAN;
  if (stage.step === 'tray') return moveTo(plan, { ...stage, taking: null });
  return stage.step === 'save' ? moveTo(plan, READY_TO_SAVE) : plan;
}

/** Takes the levels if they are being waited for, and calibrates after the last of them. */
export function takeLevels(plan: Plan, levels: readonly number[]): Plan {
  const { stage } = plan;
  if (stage.step !== 'tray' || !stage.taking) return plan;
  const taking = [...stage.taking, levels];
  if (taking.length < SAMPLES_PER_STEP) return moveTo(plan, { ...stage, taking });

  const taken = [...stage.taken, taking];
  const slip = findSlip(taken);
  if (slip) {
    const again: Stage = { step: 'tray', taken: taken.slice(0, slip.step), taking: null };
    return moveTo(plan, again, { failure: slip.problem });
  }
  if (taken.length < CALIBRATION_STEPS.length) {
    return moveTo(plan, { step: 'tray', taken, taking: null });
  }
  const calibration = calibrateTray(taken);
  return calibration.ok
    ? moveTo(plan, READY_TO_SAVE, { pockets: calibration.pockets })
    : moveTo(plan, TRAY_START, { failure: calibration.problem });
}
