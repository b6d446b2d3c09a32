// Resamples a picture into what the networks take: a plane of red, one of green and one of blue.
import type { Picture, Point } from '../picture.ts';

/** What the networks were shown beyond the edge of a picture. */
const OUTSIDE = 128;
/** More samples to a pixel than this, each way, change nothing that the networks see. */
const MAX_SAMPLES = 6;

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

export function writePlanes(picture: Picture, view: View, planes: Float32Array): void {
  const step = Math.hypot(view.across.x, view.across.y);
  const samples = Math.min(MAX_SAMPLES, Math.round(step));
  const size = view.width * view.height;
  const write = samples > 1 ? average : interpolate;
  const target = { picture, view, planes, size, samples };
  for (let row = 0; row < view.height; row++) {
    const { x, y } = placeIn(view, 0.5 - view.width / 2, row + 0.5 - view.height / 2);
    for (let column = 0; column < view.width; column++) {
      write(
        target,
        row * view.width + column,
        x + view.across.x * column,
        y + view.across.y * column,
      );
    }
  }
}

interface Target {
  readonly picture: Picture;
  readonly view: View;
  readonly planes: Float32Array;
  readonly size: number;
  readonly samples: number;
}

/** For shrinking. The samples are spread evenly, so that no pip falls between them. */
function average(target: Target, pixel: number, middleX: number, middleY: number): void {
  const { picture, view, planes, size, samples } = target;
  const { data, width, height } = picture;
  const { across, down } = view;
  let red = 0;
  let green = 0;
  let blue = 0;
  for (let v = 0.5 / samples - 0.5; v < 0.5; v += 1 / samples) {
    for (let u = 0.5 / samples - 0.5; u < 0.5; u += 1 / samples) {
      const x = middleX + across.x * u + down.x * v;
      const y = middleY + across.y * u + down.y * v;
      const isInside = x >= 0 && y >= 0 && x < width && y < height;
      const at = ((y | 0) * width + (x | 0)) * 4;
      red += isInside ? (data[at] ?? 0) : OUTSIDE;
      green += isInside ? (data[at + 1] ?? 0) : OUTSIDE;
      blue += isInside ? (data[at + 2] ?? 0) : OUTSIDE;
    }
  }
  planes[pixel] = red / (samples * samples);
  planes[size + pixel] = green / (samples * samples);
  planes[2 * size + pixel] = blue / (samples * samples);
}

function interpolate(target: Target, pixel: number, middleX: number, middleY: number): void {
  const { picture, planes, size } = target;
  const { data, width, height } = picture;
  const x = middleX - 0.5;
  const y = middleY - 0.5;
  const isInside = x >= 0 && y >= 0 && x < width - 1 && y < height - 1;
  const right = x - (x | 0);
  const lower = y - (y | 0);
  for (let plane = 0; plane < 3; plane++) {
    const at = ((y | 0) * width + (x | 0)) * 4 + plane;
    planes[plane * size + pixel] = isInside
      ? between(data, at, right) * (1 - lower) + between(data, at + width * 4, right) * lower
      : OUTSIDE;
  }
}

function between(data: Picture['data'], at: number, right: number): number {
  return (data[at] ?? 0) * (1 - right) + (data[at + 4] ?? 0) * right;
}
