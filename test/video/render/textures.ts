import { Chance } from '../chance.ts';
import { ease, mix, type Vec } from '../space.ts';

const SIDE = 512;

/** Light as it adds up, from a colour as it is written. The square stands for a screen's gamma. */
export function linear(colour: number): Vec {
  const part = (shift: number) => (((colour >> shift) & 255) / 255) ** 2;
  return [part(16), part(8), part(0)];
}

/** Smooth noise from -1 to 1 that repeats, with so many bumps across and down. */
function bumps(across: number, down: number, seed: number): (x: number, y: number) => number {
  const chance = new Chance(seed);
  const knots = Float32Array.from({ length: across * down }, () => chance.about(1));
  const knot = (column: number, row: number) => knots[(row % down) * across + (column % across)]!;
  return (x, y) => {
    const [u, v] = [(x * across) / SIDE, (y * down) / SIDE];
    const column = Math.floor(u);
    const row = Math.floor(v);
    const share = ease(u - column);
    return mix(
      mix(knot(column, row), knot(column + 1, row), share),
      mix(knot(column, row + 1), knot(column + 1, row + 1), share),
      ease(v - row),
    );
  };
}

function tabulate(valueAt: (x: number, y: number) => number): Float32Array {
  const table = new Float32Array(SIDE * SIDE);
  for (let at = 0; at < table.length; at++) table[at] = valueAt(at % SIDE, Math.floor(at / SIDE));
  return table;
}

function wood(): Float32Array {
  const [sweep, wobble, pores, bands] = [
    bumps(2, 7, 1),
    bumps(9, 40, 2),
    bumps(28, 400, 3),
    bumps(2, 30, 4),
  ];
  return tabulate((x, y) => {
    const ring = ((y / SIDE) * 44 + 2.6 * sweep(x, y) + 0.22 * wobble(x, y) + 8) % 1;
    const late = ring < 0.8 ? (ring / 0.8) ** 3 : (1 - ring) * 5;
    return 1.06 - 0.26 * late + 0.11 * pores(x, y) + 0.13 * bands(x, y);
  });
}

function cloth(): Float32Array {
  const [wear, nap, fibres] = [bumps(6, 6, 5), bumps(48, 48, 6), bumps(320, 320, 7)];
  return tabulate((x, y) => 1 + 0.08 * wear(x, y) + 0.045 * nap(x, y) + 0.13 * fibres(x, y));
}

/** Brightness about 1. Wood's grain runs along x. */
export const WOOD = wood();
export const CLOTH = cloth();

export function sample(texture: Float32Array, x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const left = column & 511;
  const right = (column + 1) & 511;
  const top = (row & 511) << 9;
  const bottom = ((row + 1) & 511) << 9;
  const upper =
    texture[top + left]! + (texture[top + right]! - texture[top + left]!) * (x - column);
  const lower =
    texture[bottom + left]! + (texture[bottom + right]! - texture[bottom + left]!) * (x - column);
  return upper + (lower - upper) * (y - row);
}
