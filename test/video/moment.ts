import type { Camera, Shift } from './camera.ts';
import type { HandPose } from './hand.ts';
import type { Axes, Vec } from './space.ts';

/** Its own x, y and z point out of the 2, the 3 and the 1. */
export interface DiePose {
  readonly centre: Vec;
  readonly axes: Axes;
}

export interface Light {
  /** 1 is a well-lit room. The camera's exposure makes up for anything down to about a quarter. */
  readonly level: number;
  /** From -1, daylight, to 1, a dim bulb. */
  readonly warmth: number;
  /** The way to the main lamp. */
  readonly lamp: Vec;
  /** How strongly the lamp is mirrored in the middle of the box, from 0 to 1. */
  readonly glare: number;
  /** How far the lens is out of focus, in pixels. */
  readonly blur: number;
}

/** All that is in front of the camera at one time. Places are measured from the box. */
export interface Moment {
  readonly camera: Camera;
  readonly table: Shift;
  /** From 0, open, to 1, shut. */
  readonly tiles: readonly number[];
  readonly dice: readonly (DiePose | null)[];
  readonly hand: HandPose | null;
  /** Where the middle of a passer-by's shadow falls. */
  readonly shadow: Vec | null;
  readonly light: Light;
}
