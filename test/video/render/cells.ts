// The picture is redrawn in square cells, and only where something has changed.
import type { Size } from '../../../vision/geometry.ts';
import type { Point } from '../../../vision/picture.ts';

export const CELL = 16;

export class Cells {
  readonly across: number;
  readonly down: number;
  readonly count: number;
  /** The picture's size, rounded up to whole cells. */
  readonly width: number;
  readonly height: number;

  constructor({ width, height }: Size) {
    this.across = Math.ceil(width / CELL);
    this.down = Math.ceil(height / CELL);
    this.count = this.across * this.down;
    this.width = this.across * CELL;
    this.height = this.down * CELL;
  }

  left(cell: number): number {
    return (cell % this.across) * CELL;
  }

  top(cell: number): number {
    return Math.floor(cell / this.across) * CELL;
  }

  /** The cells that come within `margin` of the points' convex hull. */
  under(points: readonly Point[], margin: number): number[] {
    const lefts = new Float64Array(this.down).fill(Infinity);
    const rights = new Float64Array(this.down).fill(-Infinity);
    for (const a of points) {
      for (const b of points) {
        if (b.y < a.y) continue;
        const slope = (b.x - a.x) / (b.y - a.y || 1);
        const last = Math.min(this.down - 1, Math.floor((b.y + margin) / CELL));
        for (let row = Math.max(0, Math.floor((a.y - margin) / CELL)); row <= last; row++) {
          const upper = a.x + slope * (Math.max(a.y, row * CELL - margin) - a.y);
          const lower = a.x + slope * (Math.min(b.y, (row + 1) * CELL + margin) - a.y);
          lefts[row] = Math.min(lefts[row]!, upper, lower);
          rights[row] = Math.max(rights[row]!, upper, lower);
        }
      }
    }
    const cells: number[] = [];
    for (let row = 0; row < this.down; row++) {
      const last = Math.min(this.across - 1, Math.floor((rights[row]! + margin) / CELL));
      for (
        let column = Math.max(0, Math.floor((lefts[row]! - margin) / CELL));
        column <= last;
        column++
      ) {
        cells.push(row * this.across + column);
      }
    }
    return cells;
  }

  /** The marked cells and their neighbours. */
  widened(marks: Uint8Array): Uint8Array {
    const wider = new Uint8Array(this.count);
    for (let cell = marks.indexOf(1); cell >= 0; cell = marks.indexOf(1, cell + 1)) {
      const column = cell % this.across;
      for (let at = Math.max(0, column - 1); at <= Math.min(this.across - 1, column + 1); at++) {
        const beside = cell - column + at;
        wider[beside] = 1;
        if (beside >= this.across) wider[beside - this.across] = 1;
        if (beside + this.across < this.count) wider[beside + this.across] = 1;
      }
    }
    return wider;
  }
}
