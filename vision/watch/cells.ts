import { boundsOf, contains, type Size } from '../geometry.ts';
import type { Corners, Picture, Point } from '../picture.ts';

/** A picture as a coarse grid, which is all that is looked at while nothing happens. */
export class Cells {
  readonly width: number;
  readonly height: number;
  readonly count: number;
  /** The side of a cell, in pixels. */
  readonly side: number;
  readonly picture: Size;

  constructor({ width, height }: Size, side: number) {
    this.picture = { width, height };
    this.side = side;
    this.width = Math.floor(width / side);
    this.height = Math.floor(height / side);
    this.count = this.width * this.height;
  }

  /** Writes the red, green and blue of each cell, from four of its pixels. */
  sample({ data, width }: Picture, into: Float32Array): void {
    const pixels = new DataView(data.buffer, data.byteOffset, data.byteLength);
    const { side } = this;
    const inset = side >> 2;
    const right = (side >> 1) * 4;
    const below = right * width;
    for (let row = 0, out = 0; row < this.height; row++) {
      let at = ((row * side + inset) * width + inset) * 4;
      for (let column = 0; column < this.width; column++, at += side * 4, out += 3) {
        const a = pixels.getInt32(at, true);
        const b = pixels.getInt32(at + right, true);
        const c = pixels.getInt32(at + below, true);
        const d = pixels.getInt32(at + below + right, true);
        const redAndBlue = (a & 0xff00ff) + (b & 0xff00ff) + (c & 0xff00ff) + (d & 0xff00ff);
        into[out] = (redAndBlue & 0xffff) / 4;
        into[out + 1] = ((a & 0xff00) + (b & 0xff00) + (c & 0xff00) + (d & 0xff00)) / 1024;
        into[out + 2] = (redAndBlue >> 16) / 4;
      }
    }
  }

  /** The cell at a place, or -1 outside the picture. */
  at({ x, y }: Point): number {
    const [column, row] = [Math.floor(x / this.side), Math.floor(y / this.side)];
    const isInside = column >= 0 && column < this.width && row >= 0 && row < this.height;
    return isInside ? row * this.width + column : -1;
  }

  placeOf(cell: number): Point {
    const [column, row] = [cell % this.width, Math.floor(cell / this.width)];
    return { x: (column + 0.5) * this.side, y: (row + 0.5) * this.side };
  }

  within(corners: Corners): number[] {
    return this.#among(corners, 0, (place) => contains(corners, place));
  }

  /** Those between two distances from a place. */
  around(middle: Point, from: number, to: number): number[] {
    return this.#among([middle], to, ({ x, y }) => {
      const away = Math.hypot(x - middle.x, y - middle.y);
      return away >= from && away <= to;
    });
  }

  #among(points: readonly Point[], margin: number, isWanted: (place: Point) => boolean): number[] {
    const { side } = this;
    const { x, y, width, height } = boundsOf(points, margin, this.picture);
    const right = Math.min(this.width, (x + width) / side);
    const bottom = Math.min(this.height, (y + height) / side);
    const cells: number[] = [];
    for (let row = Math.floor(y / side); row < bottom; row++) {
      for (let column = Math.floor(x / side); column < right; column++) {
        const cell = row * this.width + column;
        if (isWanted(this.placeOf(cell))) cells.push(cell);
      }
    }
    return cells;
  }
}

/** How many of these cells are marked. */
export function countMarked(cells: readonly number[], marks: Uint8Array): number {
  let count = 0;
  for (const cell of cells) if (marks[cell]) count++;
  return count;
}

export function shareMarked(cells: readonly number[], marks: Uint8Array): number {
  return countMarked(cells, marks) / (cells.length || 1);
}
