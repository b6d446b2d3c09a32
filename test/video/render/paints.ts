import type { DiceLook } from '../boxes.ts';
import type { Vec } from '../space.ts';
import { numeral } from './numerals.ts';
import { CLOTH, linear, sample, WOOD } from './textures.ts';

/** A place on a solid, in the solid's own axes. A paint sets its colour, and may tip its normal. */
export class Spot {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  /** The axis that the face looks along, or -1 on a rounded corner. */
  face = 0;
  nx = 0.5;
  ny = 0.5;
  nz = 0.5;
  red = 0.5;
  green = 0.5;
  blue = 0.5;
}

export type Paint = (spot: Spot) => void;

function blend(spot: Spot, colour: Vec, share: number): void {
  spot.red += (colour[0] - spot.red) * share;
  spot.green += (colour[1] - spot.green) * share;
  spot.blue += (colour[2] - spot.blue) * share;
}

/** `plank` chooses the piece of timber, and `fineness` is in texture cells to a millimetre. */
export function woodPaint(
  colour: number,
  along: 'x' | 'y',
  plank: number,
  strength = 1,
  fineness = 2.6,
): Paint {
  const [red, green, blue] = linear(colour);
  return (spot) => {
    const length = along === 'x' ? spot.x : spot.y;
    const width = (along === 'x' ? spot.y : spot.x) + spot.z * 0.8;
    const grain =
      1 +
      strength *
        (sample(WOOD, length * fineness * 0.5 + plank * 131, width * fineness + plank * 57) - 1);
    spot.red = red * grain;
    spot.green = green * grain * (0.75 + 0.25 * grain);
    spot.blue = blue * grain * (0.5 + 0.5 * grain);
  };
}

export function clothPaint(colour: number, strength = 1): Paint {
  const [red, green, blue] = linear(colour);
  return (spot) => {
    const nap = 1 + strength * (sample(CLOTH, spot.x * 1.9, spot.y * 1.9) - 1);
    spot.red = red * nap;
    spot.green = green * nap;
    spot.blue = blue * nap;
  };
}

/** A number `height` high on the upper face, and perhaps on the lower, to be read once it has turned over. */
export function numbered(
  ground: Paint,
  number: number,
  ink: number,
  height: number,
  onBack: boolean,
): Paint {
  const [inkAt, colour] = [numeral(number), linear(ink)];
  return (spot) => {
    ground(spot);
    if (spot.face !== 2 || (spot.z < 0 && !onBack)) return;
    blend(
      spot,
      colour,
      0.96 * inkAt((2 * spot.x) / height, (2 * (spot.y - 2) * Math.sign(spot.z)) / height),
    );
  };
}

export function beerMatPaint(): Paint {
  const [card, print] = [clothPaint(0xd9d0b8, 0.4), linear(0x1c2c50)];
  return (spot) => {
    card(spot);
    const away = Math.sqrt(spot.x * spot.x + spot.y * spot.y);
    // Its ring of dots could be taken for pips.
    const along = (((Math.atan2(spot.y, spot.x) + Math.PI) * 60) / Math.PI) % 6;
    const isDot = (away - 30) ** 2 + ((along - 3) * 1.57) ** 2 < 4;
    if (isDot || away < 17 || (away > 36 && away < 42)) blend(spot, print, 0.92);
  };
}

/** The faces at the positive and the negative end of each of a die's axes. */
export const FACES = [
  [2, 5],
  [3, 4],
  [1, 6],
] as const;

function hasPip(face: number, column: number, row: number): boolean {
  if (column === 0) return row === 0 && face % 2 === 1;
  if (row === 0) return face === 6;
  return face >= (column === row ? 2 : 4);
}

export function diePaint({ size, colour, pips, isWood }: DiceLook, plank: number): Paint {
  const ground = woodPaint(colour, 'x', plank, isWood ? 0.6 : 0.03, 4);
  const [ink, pitch, radius] = [linear(pips), size * 0.245, size * 0.096];
  return (spot) => {
    ground(spot);
    const { face } = spot;
    if (face < 0) return;
    const out = face === 0 ? spot.x : face === 1 ? spot.y : spot.z;
    const u = face === 0 ? spot.y : spot.x;
    const v = face === 2 ? spot.y : spot.z;
    const column = Math.round(u / pitch);
    const row = Math.round(v / pitch);
    if (Math.abs(column) > 1 || Math.abs(row) > 1) return;
    if (!hasPip(FACES[face]![out > 0 ? 0 : 1], column, row)) return;
    const du = (u - column * pitch) / radius;
    const dv = (v - row * pitch) / radius;
    const away = Math.sqrt(du * du + dv * dv);
    if (away > 1.08) return;
    blend(spot, ink, Math.min(1, (1.08 - away) / 0.16));
    // A pip is a hollow, so its sides face its middle.
    if (face === 0) spot.ny -= du * 0.7;
    else spot.nx -= du * 0.7;
    if (face === 2) spot.ny -= dv * 0.7;
    else spot.nz -= dv * 0.7;
  };
}
