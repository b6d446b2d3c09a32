import {
  add,
  atHeight,
  between,
  cross,
  fromOwn,
  level,
  minus,
  mix,
  radians,
  turn,
  turnAxes,
  UP,
  type Axes,
  type Vec,
} from './space.ts';

export interface Person {
  readonly skin: number;
  /** Without one, the forearm is bare. */
  readonly sleeve?: number;
  /** The side that they reach from, in degrees: -90 is the front, and 0 the right. */
  readonly side: number;
  readonly isLeftHanded?: boolean;
}

export const PEOPLE: readonly Person[] = [
  { skin: 0xdfac90, sleeve: 0x2c3a58, side: -80 },
  { skin: 0x7a4c34, side: -125, isLeftHanded: true },
  { skin: 0xc8966a, sleeve: 0x2c6a44, side: -15 },
  { skin: 0xe8bca6, side: 170 },
  { skin: 0x583626, sleeve: 0xd8d6d0, side: -60 },
  { skin: 0xb07c56, sleeve: 0x7c2428, side: 70 },
];

export interface HandPose {
  readonly person: Person;
  /** The tip of the first finger. */
  readonly tip: Vec;
  /** How far the first finger, and the rest, are curled: from 0 to 1. */
  readonly first: number;
  readonly rest: number;
}

/** A rod with round ends, whose radius may change along it. */
export interface Limb {
  readonly from: Vec;
  readonly to: Vec;
  readonly fromRadius: number;
  readonly toRadius: number;
  readonly cover: 'skin' | 'nail' | 'sleeve';
}

const FINGERS = [
  { along: 88, across: 25, length: 84, radius: 9.2, spread: 5 },
  { along: 91, across: 6, length: 92, radius: 9.3, spread: 0 },
  { along: 86, across: -12, length: 86, radius: 8.8, spread: -6 },
  { along: 78, across: -28, length: 68, radius: 7.9, spread: -14 },
];
const BONES = [
  { share: 0.47, bend: 52 },
  { share: 0.3, bend: 78 },
  { share: 0.23, bend: 45 },
];

const limb = (
  from: Vec,
  to: Vec,
  fromRadius: number,
  toRadius: number,
  cover: Limb['cover'] = 'skin',
): Limb => ({ from, to, fromRadius, toRadius, cover });

/** From the wrist: forwards, towards the thumb, and out of the back of the hand. */
function ownLimbs({ first, rest }: HandPose): { limbs: Limb[]; tip: Vec } {
  const limbs: Limb[] = [];
  const tips = FINGERS.map(({ along, across, length, radius, spread }, finger) => {
    const curl = finger === 0 ? first : rest;
    let joint: Vec = [along, across, -Math.abs(across) * 0.12];
    limbs.push(limb([6, across * 0.45, -2], joint, 17, radius + 2.6));
    let angle = 0;
    for (const [bone, { share, bend }] of BONES.entries()) {
      angle += radians(5 + bend * curl);
      const way = turn([Math.cos(angle), 0, -Math.sin(angle)], UP, spread * (1 - curl));
      const next = add(joint, way, length * share);
      const [thick, thin] = [radius * (1.06 - bone * 0.09), radius * (0.94 - bone * 0.08)];
      limbs.push(limb(joint, next, thick, thin));
      if (bone === 2 && angle < 1.3) {
        const nail = add(next, [Math.sin(angle), 0, Math.cos(angle)], thin * 0.62);
        limbs.push(limb(add(nail, way, -6), nail, thin * 0.62, thin * 0.6, 'nail'));
      }
      joint = next;
    }
    return joint;
  });
  const knuckle: Vec = [46, mix(50, 43, rest), -14];
  const middle = between([72, 68, -20], [76, 48, -28], rest);
  const end = between([94, 78, -22], [97, 38, -38], rest);
  limbs.push(limb([10, 14, -6], knuckle, 18, 13), limb([55, 22, -6], knuckle, 11, 11));
  limbs.push(limb(knuckle, middle, 12.5, 10.4), limb(middle, end, 10.4, 8.6));
  return { limbs, tip: tips[0]! };
}

/** A hand, palm down, and an arm that runs out of any picture. */
export function limbsOf(pose: HandPose): Limb[] {
  const { side, sleeve, isLeftHanded } = pose.person;
  const back = level(
    side - 0.08 * (pose.tip[0] * level(side + 90)[0] + pose.tip[1] * level(side + 90)[1]),
  );
  const forwards = minus([0, 0, 0], back);
  const left = cross(UP, forwards);
  const thumbwards = isLeftHanded ? minus([0, 0, 0], left) : left;
  const axes: Axes = turnAxes([forwards, thumbwards, UP], left, mix(12, -8, pose.first));
  const { limbs, tip } = ownLimbs(pose);
  const wrist = minus(pose.tip, fromOwn([0, 0, 0], axes, tip));
  const placed = limbs.map((each) => ({
    ...each,
    from: fromOwn(wrist, axes, each.from),
    to: fromOwn(wrist, axes, each.to),
  }));

  const along = (mm: number) =>
    atHeight(
      add(add(wrist, back, mm), thumbwards, -mm * 0.12),
      wrist[2] - 8 + Math.min(mm, 250) * 0.08,
    );
  for (let mm = 0; mm < 720; mm += 60) {
    const isSleeve = sleeve !== undefined && mm >= 60;
    const radius = (at: number) => Math.min(40, 24 + at * 0.065) + (isSleeve ? 6 : 0);
    placed.push(
      limb(along(mm), along(mm + 60), radius(mm), radius(mm + 60), isSleeve ? 'sleeve' : 'skin'),
    );
  }
  return placed;
}
