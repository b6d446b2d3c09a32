import type { Size } from '../../../vision/geometry.ts';
import type { Picture } from '../../../vision/picture.ts';
import type { BoxLook } from '../boxes.ts';
import { project } from '../camera.ts';
import { limbsOf } from '../hand.ts';
import type { Moment } from '../moment.ts';
import { BoxLayer } from './box-layer.ts';
import { CELL, Cells } from './cells.ts';
import { HandLayer } from './hand-layer.ts';
import { Lens } from './lens.ts';
import { LANES, meanOfFour } from './packed.ts';
import { toneCurves, addNoise } from './sensor.ts';
import { SHADOW_STEP, ShadowLayer } from './shadow-layer.ts';

export const SHUTTER_MS = 15;

export interface Exposure {
  /** The light's level times the camera's gain. */
  readonly brightness: number;
  /** The noise's standard deviation, in a byte's steps. */
  readonly noise: number;
}

/** What is left of a colour, out of 256, by the lamp's share of its light and how much of the lamp is hidden. */
const SHADED = Uint16Array.from(
  { length: 64 * 256 },
  (_, at) => 256 * Math.sqrt(1 - ((at & 255) / 255) * (0.12 + (0.8 * (at >> 8)) / 63)),
);

export class Renderer {
  readonly #size: Size;
  readonly #cells: Cells;
  readonly #box: BoxLayer;
  readonly #lens: Lens;
  readonly #shadows: ShadowLayer;
  readonly #hand: HandLayer;
  readonly #clean: Int32Array;
  readonly #cell = new Int32Array(CELL * CELL);
  #tone = { key: '', curves: toneCurves(1, 0, 0) };

  constructor(box: BoxLook, size: Size) {
    this.#size = size;
    this.#cells = new Cells(size);
    this.#box = new BoxLayer(box, size, this.#cells);
    this.#lens = new Lens(this.#cells);
    this.#shadows = new ShadowLayer(size, this.#cells);
    this.#hand = new HandLayer(size, this.#cells);
    this.#clean = new Int32Array(this.#cells.width * this.#cells.height);
  }

  /** The shutter closes at `atMs`. */
  draw(
    momentAt: (atMs: number) => Moment,
    atMs: number,
    { brightness, noise }: Exposure,
    into: Picture,
  ): void {
    const instants = [0, 2, 3, 1].map((step) => momentAt(atMs - (step * SHUTTER_MS) / 3));
    const [now, , first] = instants as [Moment, Moment, Moment];
    const stale = this.#lens.focus(this.#box.pixels, this.#box.draw(instants), now.light.blur);
    const [shadows, hand] = [this.#shadows, this.#hand];
    const markOverlays = () => {
      for (let cell = 0; cell < stale.length; cell++)
        stale[cell]! |= shadows.marks[cell]! | hand.marks[cell]!;
    };

    markOverlays();
    const limbs = now.hand ? limbsOf(now.hand) : [];
    const [from, to] = [first.hand ?? now.hand, now.hand].map((pose) =>
      project(now.camera, this.#size, pose?.tip ?? [0, 0, 0]),
    );
    shadows.draw(now, limbs);
    hand.draw(now, limbs, { x: to!.x - from!.x, y: to!.y - from!.y });
    markOverlays();

    const key = [brightness, now.light.warmth, noise].join();
    if (key !== this.#tone.key) {
      this.#tone = { key, curves: toneCurves(brightness, now.light.warmth, noise) };
      stale.fill(1);
    }
    for (let cell = 0; cell < stale.length; cell++) if (stale[cell]) this.#compose(cell);
    addNoise(this.#clean, this.#cells.width, into, noise, Math.round(atMs * 8));
  }

  #compose(cell: number): void {
    const left = this.#cells.left(cell) | 0;
    const top = this.#cells.top(cell) | 0;
    const { width } = this.#cells;
    let [source, first, stride] = [this.#lens.pixels, top * width + left, width];
    if (this.#shadows.marks[cell] || this.#hand.marks[cell]) {
      this.#darken(left, top);
      if (this.#hand.marks[cell]) this.#cover(left, top);
      [source, first, stride] = [this.#cell, 0, CELL];
    }
    const { curves } = this.#tone;
    const clean = this.#clean;
    for (let y = 0; y < CELL; y++) {
      const from = first + y * stride;
      const to = (top + y) * width + left;
      for (let x = 0; x < CELL; x++) {
        const pixel = source[from + x]!;
        clean[to + x] =
          curves[pixel & 255]! |
          curves[256 + ((pixel >> 8) & 255)]! |
          curves[512 + ((pixel >> 16) & 255)]!;
      }
    }
  }

  #darken(left: number, top: number): void {
    const { knots, across } = this.#shadows;
    const { width } = this.#cells;
    const source = this.#lens.pixels;
    const cell = this.#cell;
    for (let y = 0; y < CELL; y++) {
      const lower = y & 7;
      for (let start = 0; start < CELL; start += SHADOW_STEP) {
        const knot = ((top + y) >> 3) * across + ((left + start) >> 3);
        const before = knots[knot]! * (8 - lower) + knots[knot + across]! * lower;
        const after = knots[knot + 1]! * (8 - lower) + knots[knot + across + 1]! * lower;
        const from = (top + y) * width + left + start;
        for (let x = 0; x < SHADOW_STEP; x++) {
          const pixel = source[from + x]!;
          const kept = SHADED[((pixel >> 24) << 8) + ((before * 8 + (after - before) * x) >> 6)]!;
          cell[y * CELL + start + x] =
            ((Math.imul(pixel & LANES, kept) >> 8) & LANES) |
            ((((pixel & 0xff00) * kept) >> 8) & 0xff00);
        }
      }
    }
  }

  #cover(left: number, top: number): void {
    const { pixels, across } = this.#hand;
    const { width, height } = this.#cells;
    const cell = this.#cell;
    for (let y = 0; y < CELL; y++) {
      const upper = ((top + y) >> 1) * across;
      const lower = top + y + 1 < height ? ((top + y + 1) >> 1) * across : upper;
      for (let x = 0; x < CELL; x++) {
        const before = (left + x) >> 1;
        const after = left + x + 1 < width ? (left + x + 1) >> 1 : before;
        const a = pixels[upper + before]!,
          b = pixels[upper + after]!,
          c = pixels[lower + before]!,
          d = pixels[lower + after]!;
        if ((a | b | c | d) === 0) continue;
        const hand = meanOfFour(a, b, c, d);
        const kept = 128 - (hand >>> 24);
        const pixel = cell[y * CELL + x]!;
        cell[y * CELL + x] =
          hand +
          (((((pixel & LANES) * kept) >> 7) & LANES) | ((((pixel & 0xff00) * kept) >> 7) & 0xff00));
      }
    }
  }
}
