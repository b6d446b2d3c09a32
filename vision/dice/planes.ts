// Resamples a picture into what the networks take: a plane of red, one of green and one of blue.
import type { Picture, Point } from '../picture.ts';

/** What the networks were shown beyond the edge of a picture. */
const OUTSIDE = 128;
/** More samples to a pixel than this, each way, change nothing that the networks see. */
const MAX_SAMPLES = 4;

/** A rectangle of pixels laid over a picture, at any angle and scale. */
export interface View {
  readonly width: number;
  readonly height: number;
  readonly middle: Point;
  /** The steps in the picture that one pixel of the view makes. */
  readonly across: Point;
  readonly down: Point;
}

/** Where a step from the middle of the view, in its own pixels, leads in the picture. */
export function placeIn({ middle, across, down }: View, x: number, y: number): Point {
  return { x: middle.x + across.x * x + down.x * y, y: middle.y + across.y * x + down.y * y };
}

/** Each pixel is the average of evenly spread samples, so that shrinking loses no pip. */
export function writePlanes(picture: Picture, view: View, planes: Float32Array): void {
  const { data, width, height } = picture;
  const { across, down } = view;
  const samples = Math.min(MAX_SAMPLES, Math.ceil(Math.hypot(across.x, across.y) / 1.5));
  const first = 0.5 / samples;
  const origin = placeIn(view, first - view.width / 2, first - view.height / 2);
  const size = view.width * view.height;
  const share = 1 / samples ** 2;
  const nextRow = width * 4;

  for (let pixel = 0; pixel < size; pixel++) {
    const column = pixel % view.width;
    const row = (pixel - column) / view.width;
    let red = 0;
    let green = 0;
    let blue = 0;
    for (let v = row; v < row + 1 - first; v += 1 / samples) {
      for (let u = column; u < column + 1 - first; u += 1 / samples) {
        const x = origin.x + across.x * u + down.x * v - 0.5;
        const y = origin.y + across.y * u + down.y * v - 0.5;
        if (x < 0 || y < 0 || x >= width - 1 || y >= height - 1) {
          red += OUTSIDE;
          green += OUTSIDE;
          blue += OUTSIDE;
          continue;
        }
        const at = (y | 0) * nextRow + (x | 0) * 4;
        const right = x - (x | 0);
        const lower = y - (y | 0);
        red += between(data, at, nextRow, right, lower);
        green += between(data, at + 1, nextRow, right, lower);
        blue += between(data, at + 2, nextRow, right, lower);
      }
    }
    planes[pixel] = red * share;
    planes[size + pixel] = green * share;
    planes[2 * size + pixel] = blue * share;
  }
}

function between(
  data: Picture['data'],
  at: number,
  nextRow: number,
  right: number,
  lower: number,
): number {
  const above = (data[at] ?? 0) * (1 - right) + (data[at + 4] ?? 0) * right;
  const below = (data[at + nextRow] ?? 0) * (1 - right) + (data[at + nextRow + 4] ?? 0) * right;
  return above + (below - above) * lower;
}
