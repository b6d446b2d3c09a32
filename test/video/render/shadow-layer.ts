// The soft shadows of hands and passers-by, on a coarse grid.
import type { Size } from '../../../vision/geometry.ts';
import { project, focalLength } from '../camera.ts';
import type { Limb } from '../hand.ts';
import type { Moment } from '../moment.ts';
import { add, type Vec } from '../space.ts';
import { CELL, type Cells } from './cells.ts';
import { shareAlong } from './rod.ts';

export const SHADOW_STEP = 8;
const FALLS_AT_HEIGHT = 8;

export class ShadowLayer {
  /** How much of the lamp is hidden at each knot of the grid, from 0 to 255. */
  readonly knots: Uint8Array;
  readonly across: number;
  readonly marks: Uint8Array;
  readonly #size: Size;
  readonly #cells: Cells;

  constructor(size: Size, cells: Cells) {
    this.#size = size;
    this.#cells = cells;
    this.across = cells.width / SHADOW_STEP + 1;
    this.knots = new Uint8Array(this.across * (cells.height / SHADOW_STEP + 1));
    this.marks = new Uint8Array(cells.count);
  }

  draw(moment: Moment, limbs: readonly Limb[]): void {
    const { light, shadow } = moment;
    this.knots.fill(0);
    this.marks.fill(0);
    const cast = (point: Vec) =>
      add(point, light.lamp, (FALLS_AT_HEIGHT - point[2]) / light.lamp[2]);
    for (const { from, to, fromRadius, cover } of limbs) {
      if (cover !== 'nail')
        this.#stroke(moment, cast(from), cast(to), fromRadius + 1, 4 + 0.07 * (from[2] + to[2]));
    }
    if (shadow) {
      this.#stroke(moment, add(shadow, [0, 70, 0]), add(shadow, [0, 40, 0]), 85, 45);
      this.#stroke(moment, add(shadow, [-60, -130, 0]), add(shadow, [60, -130, 0]), 120, 45);
    }
    if (limbs.length > 0 || shadow) this.#mark();
  }

  #stroke({ camera }: Moment, from: Vec, to: Vec, radius: number, softness: number): void {
    const [a, b] = [project(camera, this.#size, from), project(camera, this.#size, to)];
    if (Math.min(a.depth, b.depth) < 80) return;
    const knotsToMm = (SHADOW_STEP * (a.depth + b.depth)) / 2 / focalLength(this.#size);
    const reach = (radius + softness) / knotsToMm;
    const fade = knotsToMm / (2 * softness);
    const ax = a.x / SHADOW_STEP,
      ay = a.y / SHADOW_STEP;
    const dx = b.x / SHADOW_STEP - ax,
      dy = b.y / SHADOW_STEP - ay;
    const inverse = 1 / (dx * dx + dy * dy + 1e-6);
    const { knots, across } = this;
    const right = Math.min(across - 1, Math.max(ax, ax + dx) + reach);
    const bottom = Math.min(knots.length / across - 1, Math.max(ay, ay + dy) + reach);
    const left = Math.max(0, Math.ceil(Math.min(ax, ax + dx) - reach)) | 0;
    for (let y = Math.max(0, Math.ceil(Math.min(ay, ay + dy) - reach)) | 0; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const share = shareAlong(x - ax, y - ay, dx, dy, inverse);
        const offX = x - ax - share * dx,
          offY = y - ay - share * dy;
        const inside = (reach - Math.sqrt(offX * offX + offY * offY)) * fade;
        if (inside <= 0) continue;
        const hidden = inside >= 1 ? 255 : 255 * inside * inside * (3 - 2 * inside);
        if (hidden > knots[y * across + x]!) knots[y * across + x] = hidden;
      }
    }
  }

  #mark(): void {
    const { knots, across, marks } = this;
    const span = CELL / SHADOW_STEP;
    for (let cell = 0; cell < marks.length; cell++) {
      const first = ((this.#cells.top(cell) * across + this.#cells.left(cell)) / SHADOW_STEP) | 0;
      let any = 0;
      for (let y = 0; y <= span; y++)
        for (let x = 0; x <= span; x++) any |= knots[first + y * across + x]!;
      marks[cell] = any ? 1 : 0;
    }
  }
}
