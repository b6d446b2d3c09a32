import { clamp, radians } from '../space.ts';

type Stroke = readonly (readonly [number, number])[];

function arc(x: number, y: number, wide: number, tall: number, from: number, to: number): Stroke {
  return Array.from({ length: 15 }, (_, step) => {
    const angle = radians(from + ((to - from) * step) / 14);
    return [x + wide * Math.cos(angle), y + tall * Math.sin(angle)];
  });
}

const SIX = [arc(0, -0.4, 0.55, 0.6, 0, 360), arc(0.2, -0.3, 0.75, 1.3, 75, 185)];

/** Each is 2 high, about the origin, with y up. */
// prettier-ignore
const DIGITS: readonly (readonly Stroke[])[] = [
  [arc(0, 0, 0.55, 1, 0, 360)],
  [[[-0.35, 0.65], [0.1, 1], [0.1, -1]]],
  [[...arc(0, 0.48, 0.52, 0.52, 170, -35), [-0.55, -1], [0.58, -1]]],
  [arc(0, 0.53, 0.48, 0.47, 155, -95), arc(0, -0.46, 0.55, 0.54, 95, -160)],
  [[[0.3, -1], [0.3, 1], [-0.6, -0.45], [0.62, -0.45]]],
  [[[0.48, 1], [-0.36, 1], ...arc(-0.02, -0.37, 0.58, 0.63, 135, -150)]],
  SIX,
  [[[-0.55, 1], [0.55, 1], [-0.18, -1]]],
  [arc(0, 0.54, 0.46, 0.46, 0, 360), arc(0, -0.46, 0.55, 0.54, 0, 360)],
  SIX.map((stroke) => stroke.map(([x, y]) => [-x, -y] as const)),
];

const SIDE = 64;
const REACH = 1.4;

function distanceTo(stroke: Stroke, x: number, y: number): number {
  let least = Infinity;
  for (let end = 1; end < stroke.length; end++) {
    const [[ax, ay], [bx, by]] = [stroke[end - 1]!, stroke[end]!];
    const share = clamp(
      ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2),
    );
    least = Math.min(least, (x - ax - share * (bx - ax)) ** 2 + (y - ay - share * (by - ay)) ** 2);
  }
  return Math.sqrt(least);
}

/** How much ink there is at a place on a number that is 2 high. */
export function numeral(number: number): (x: number, y: number) => number {
  const digits = [...String(number)];
  const strokes = digits.flatMap((digit, place) =>
    DIGITS[Number(digit)]!.map((stroke): Stroke =>
      digits.length === 1 ? stroke : stroke.map(([x, y]) => [x * 0.78 + place * 1.05 - 0.62, y]),
    ),
  );
  const own = (index: number) => ((index + 0.5) / SIDE) * 2 * REACH - REACH;
  const ink = Float32Array.from({ length: SIDE * SIDE }, (_, at) => {
    const away = Math.min(
      ...strokes.map((stroke) => distanceTo(stroke, own(at % SIDE), own(Math.floor(at / SIDE)))),
    );
    return clamp((0.18 - away) / 0.06);
  });
  const index = (at: number) => Math.floor(((at + REACH) / (2 * REACH)) * SIDE);
  return (x, y) =>
    Math.abs(x) < REACH && Math.abs(y) < REACH ? ink[index(y) * SIDE + index(x)]! : 0;
}
