import { CELL, type Cells } from './cells.ts';
import { LANES } from './packed.ts';

/** Gaussian weights that add up to 256. They reach no further than the next cell. */
function weightsOf(blur: number): Int32Array {
  const reach = Math.min(CELL, Math.ceil(blur * 1.6));
  const bell = Array.from({ length: 2 * reach + 1 }, (_, at) =>
    Math.exp(-0.5 * ((at - reach) / (blur || 1)) ** 2),
  );
  const total = bell.reduce((sum, weight) => sum + weight);
  const weights = Int32Array.from(bell, (weight) => Math.round((256 * weight) / total));
  weights[reach]! += 256 - weights.reduce((sum, weight) => sum + weight);
  return weights;
}

/** Blurs a picture, in the cells that have changed. */
export class Lens {
  readonly pixels: Int32Array;
  readonly #halfWay: Int32Array;
  readonly #cells: Cells;
  #blur = NaN;

  constructor(cells: Cells) {
    this.#cells = cells;
    this.pixels = new Int32Array(cells.width * cells.height);
    this.#halfWay = new Int32Array(this.pixels.length);
  }

  focus(sharp: Int32Array, changed: Uint8Array, blur: number): Uint8Array {
    const marks = this.#cells.widened(changed);
    if (blur !== this.#blur) marks.fill(1);
    this.#blur = blur;
    const weights = weightsOf(blur);
    this.#smear(sharp, this.#halfWay, marks, weights, false);
    this.#smear(this.#halfWay, this.pixels, marks, weights, true);
    return marks;
  }

  #smear(
    from: Int32Array,
    to: Int32Array,
    marks: Uint8Array,
    weights: Int32Array,
    isDown: boolean,
  ): void {
    const { width, height } = this.#cells;
    const reach = weights.length >> 1;
    const step = isDown ? width : 1;
    const end = isDown ? height : width;
    for (let cell = marks.indexOf(1); cell >= 0; cell = marks.indexOf(1, cell + 1)) {
      const left = this.#cells.left(cell);
      const top = this.#cells.top(cell);
      for (let y = top; y < top + CELL; y++) {
        for (let x = left; x < left + CELL; x++) {
          const at = y * width + x;
          const place = isDown ? y : x;
          let even = 0x800080;
          let odd = 0x800080;
          for (let off = -reach; off <= reach; off++) {
            const pixel = from[place + off < 0 || place + off >= end ? at : at + off * step]!;
            even = (even + Math.imul(pixel & LANES, weights[off + reach]!)) | 0;
            odd = (odd + Math.imul((pixel >> 8) & LANES, weights[off + reach]!)) | 0;
          }
          to[at] = ((even >> 8) & LANES) | (odd & ~LANES);
        }
      }
    }
  }
}
