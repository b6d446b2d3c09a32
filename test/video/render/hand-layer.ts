// A hand is nearer than the lens is focused, and seldom still, so it is drawn at half size.
import type { Size } from '../../../vision/geometry.ts';
import type { Point } from '../../../vision/picture.ts';
import { focalLength, project } from '../camera.ts';
import type { Limb, Person } from '../hand.ts';
import type { Moment } from '../moment.ts';
import { toOwn, type Vec } from '../space.ts';
import { CELL, type Cells } from './cells.ts';
import { meanOfFour } from './packed.ts';
import { shareAlong } from './rod.ts';
import { CLOTH, linear, WOOD } from './textures.ts';
import { HEADROOM } from './tracer.ts';

const HALF_CELL = CELL / 2;
const COVERS = ['skin', 'nail', 'sleeve'] as const;
const [COVERAGE, DEPTH, NX, NY, COVER, FIELDS] = [0, 1, 2, 3, 4, 5];
/** Limbs whose surfaces are within this many millimetres run smoothly into one another. */
const BLEND = 5;

export class HandLayer {
  /** Red, green and blue, already multiplied by the fourth byte, which is coverage out of 128. */
  readonly pixels: Int32Array;
  readonly across: number;
  marks: Uint8Array;
  readonly #down: number;
  readonly #sharp: Int32Array;
  readonly #surface: Float32Array;
  readonly #size: Size;
  readonly #cells: Cells;

  constructor(size: Size, cells: Cells) {
    this.#size = size;
    this.#cells = cells;
    this.across = cells.width / 2;
    this.#down = cells.height / 2;
    this.pixels = new Int32Array(this.across * this.#down);
    this.#sharp = new Int32Array(this.pixels.length);
    this.#surface = new Float32Array(this.pixels.length * FIELDS);
    this.marks = new Uint8Array(cells.count);
  }

  /** `smear` is how far the hand moves in the picture while the shutter is open. */
  draw(moment: Moment, limbs: readonly Limb[], smear: Point): void {
    if (this.marks.includes(1)) {
      this.#sharp.fill(0);
      this.pixels.fill(0);
    }
    const covered = new Uint8Array(this.#cells.count);
    for (const limb of limbs) this.#raise(moment, limb, covered);
    if (moment.hand) this.#shade(moment, moment.hand.person, limbs.at(-1)!, covered);
    this.marks = this.#cells.widened(covered);
    this.#smear(smear);
  }

  #raise({ camera }: Moment, limb: Limb, covered: Uint8Array): void {
    const [a, b] = [project(camera, this.#size, limb.from), project(camera, this.#size, limb.to)];
    if (Math.min(a.depth, b.depth) < 80) return;
    const focal = focalLength(this.#size) / 2;
    const ax = a.x / 2 - 0.25,
      ay = a.y / 2 - 0.25,
      dx = (b.x - a.x) / 2,
      dy = (b.y - a.y) / 2;
    const first = (limb.fromRadius * focal) / a.depth;
    const growth = (limb.toRadius * focal) / b.depth - first;
    const reach = first + Math.max(0, growth) + 1;
    const inverse = 1 / (dx * dx + dy * dy + 1e-6);
    const nearest = a.depth,
      deeper = b.depth - a.depth,
      mm = a.depth / focal;
    const cover = COVERS.indexOf(limb.cover);
    const blend = limb.cover === 'skin' ? BLEND : 0.8;
    const surface = this.#surface;
    const { across } = this;
    const cellsAcross = this.#cells.across;
    const bottom = Math.min(this.#down - 1, Math.max(ay, ay + dy) + reach);
    const left = Math.max(0, Math.ceil(Math.min(ax, ax + dx) - reach)) | 0;
    const right = Math.min(across - 1, Math.max(ax, ax + dx) + reach);
    for (let y = Math.max(0, Math.ceil(Math.min(ay, ay + dy) - reach)) | 0; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const share = shareAlong(x - ax, y - ay, dx, dy, inverse);
        const offX = x - ax - share * dx,
          offY = y - ay - share * dy;
        const radius = first + share * growth;
        const rise = radius * radius - offX * offX - offY * offY;
        if (rise <= 0) continue;
        const depth = nearest + share * deeper - Math.sqrt(rise) * mm;
        const at = (y * across + x) * FIELDS;
        const before = surface[at + COVERAGE]!;
        const coverage = rise < 2.4 * radius ? rise / (2.4 * radius) : 1;
        if (coverage > before) surface[at + COVERAGE] = coverage;
        const lead = before === 0 ? 1 : 0.5 + (surface[at + DEPTH]! - depth) / (2 * blend);
        if (lead <= 0) continue;
        const mine = lead < 1 ? lead : 1;
        surface[at + DEPTH]! += (depth - surface[at + DEPTH]!) * mine - blend * mine * (1 - mine);
        surface[at + NX]! += (offX / radius - surface[at + NX]!) * mine;
        surface[at + NY]! += (offY / radius - surface[at + NY]!) * mine;
        if (mine > 0.5) surface[at + COVER] = cover;
        covered[(y >> 3) * cellsAcross + (x >> 3)] = 1;
      }
    }
  }

  #shade({ camera, light, hand }: Moment, person: Person, arm: Limb, covered: Uint8Array): void {
    const [lampX, lampY, lampZ] = toOwn(camera.axes, light.lamp);
    const skin = linear(person.skin);
    const nail: Vec = [skin[0] * 0.8 + 0.17, skin[1] * 0.75 + 0.12, skin[2] * 0.8 + 0.11];
    const colours = Float64Array.of(...skin, ...nail, ...linear(person.sleeve ?? 0));
    // The markings of skin and cloth move with the hand, and the creases run across the arm.
    const tip = project(camera, this.#size, hand!.tip);
    const [armX, armY] = toOwn(camera.axes, [arm.to[0] - arm.from[0], arm.to[1] - arm.from[1], 0]);
    const norm = 720 / this.#size.height / Math.hypot(armX, armY);
    const cos = armX * norm,
      sin = armY * norm,
      tipX = tip.x / 2,
      tipY = tip.y / 2;
    const surface = this.#surface;
    const sharp = this.#sharp;
    const [mottle, creases, across] = [CLOTH, WOOD, this.across];
    for (let cell = covered.indexOf(1); cell >= 0; cell = covered.indexOf(1, cell + 1)) {
      const left = this.#cells.left(cell) >> 1;
      const top = this.#cells.top(cell) >> 1;
      for (let y = top; y < top + HALF_CELL; y++) {
        for (let x = left; x < left + HALF_CELL; x++) {
          const at = (y * across + x) * FIELDS;
          const coverage = surface[at + COVERAGE]!;
          if (coverage === 0) continue;
          surface[at + COVERAGE] = 0;
          const nx = surface[at + NX]!,
            ny = surface[at + NY]!;
          const nz = Math.sqrt(Math.abs(1 - nx * nx - ny * ny));
          const cover = surface[at + COVER]! | 0;
          const along = (x - tipX) * cos + (y - tipY) * sin + 4096 + nz * 12;
          const round = (y - tipY) * cos - (x - tipX) * sin + 4096;
          const grain =
            cover === 2
              ? creases[(((along * 0.3) & 511) << 9) + ((round * 1.2) & 511)]!
              : 0.5 + 0.5 * mottle[(((along * 1.3) & 511) << 9) + ((round * 0.8) & 511)]!;
          const facing = nx * lampX + ny * lampY - nz * lampZ;
          const lit = (0.16 + 0.22 * nz + (facing > -0.15 ? 0.52 * (facing + 0.15) : 0)) * grain;
          // Light comes back redder from skin that faces away from it.
          const flush = cover === 2 ? 0 : 0.07 * (1 - lit);
          const sheen =
            cover === 2 || facing < 0.8 ? 0.004 : 0.004 + 0.5 * (facing - 0.8) * (facing - 0.8);
          const gain = (coverage * 255) / HEADROOM;
          sharp[y * across + x] =
            (Math.sqrt(colours[cover * 3]! * (lit + flush) + sheen) * gain) |
            ((Math.sqrt(colours[cover * 3 + 1]! * lit + sheen) * gain) << 8) |
            ((Math.sqrt(colours[cover * 3 + 2]! * lit + sheen) * gain) << 16) |
            ((coverage * 128) << 24);
        }
      }
    }
  }

  #smear(smear: Point): void {
    const { across, pixels, marks } = this;
    const sharp = this.#sharp;
    const down = this.#down;
    const shrink = Math.min(0.25, (HALF_CELL - 1) / (Math.hypot(smear.x, smear.y) || 1));
    const farX = Math.round(smear.x * shrink),
      farY = Math.round(smear.y * shrink);
    const far = farY * across + farX;
    const close = Math.round(farY / 3) * across + Math.round(farX / 3);
    const edgeX = Math.abs(farX),
      edgeY = Math.abs(farY);
    for (let cell = marks.indexOf(1); cell >= 0; cell = marks.indexOf(1, cell + 1)) {
      const left = this.#cells.left(cell) >> 1;
      const top = this.#cells.top(cell) >> 1;
      for (let y = top; y < top + HALF_CELL; y++) {
        for (let x = left; x < left + HALF_CELL; x++) {
          const at = y * across + x;
          if (x < edgeX || y < edgeY || x >= across - edgeX || y >= down - edgeY) {
            pixels[at] = sharp[at]!;
            continue;
          }
          const a = sharp[at - far]!,
            b = sharp[at - close]!,
            c = sharp[at + close]!,
            d = sharp[at + far]!;
          pixels[at] = meanOfFour(a, b, c, d);
        }
      }
    }
  }
}
