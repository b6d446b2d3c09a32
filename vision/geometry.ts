import { clamp, mean } from './numbers.ts';
import type { Area, Corners, Point } from './picture.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A projective map of the plane, as a matrix of three rows. */
export type Homography = readonly [
  ...[number, number, number],
  ...[number, number, number],
  ...[number, number, number],
];

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function middleOf(points: readonly Point[]): Point {
  return { x: mean(points.map(({ x }) => x)), y: mean(points.map(({ y }) => y)) };
}

export function mapCorners(
  [a, b, c, d]: Corners,
  move: (corner: Point, index: number) => Point,
): Corners {
  return [move(a, 0), move(b, 1), move(c, 2), move(d, 3)];
}

export function sidesOf([a, b, c, d]: Corners): (readonly [Point, Point])[] {
  return [
    [a, b],
    [b, c],
    [c, d],
    [d, a],
  ];
}

export function longestSide(corners: Corners): number {
  return Math.max(...sidesOf(corners).map(([from, to]) => distance(from, to)));
}

/** How far the corner that moved most has moved. */
export function shiftBetween(from: Corners, to: Corners): number {
  return Math.max(...from.map((corner, index) => distance(corner, to[index] ?? corner)));
}

/** Positive if `point` is to the right of someone who walks from `from` to `to`. */
function turn(from: Point, to: Point, point: Point): number {
  return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

/** Whether the corners go clockwise round a convex shape. */
export function isClockwise([a, b, c, d]: Corners): boolean {
  return turn(a, b, c) > 0 && turn(b, c, d) > 0 && turn(c, d, a) > 0 && turn(d, a, b) > 0;
}

/** For convex corners, in either order. */
export function contains([a, b, c, d]: Corners, point: Point): boolean {
  const side = turn(a, b, point) > 0;
  return (
    turn(b, c, point) > 0 === side &&
    turn(c, d, point) > 0 === side &&
    turn(d, a, point) > 0 === side
  );
}

/** The whole pixels round some points, cut to the picture. */
export function boundsOf(points: readonly Point[], margin: number, picture: Size): Area {
  const span = (values: number[], limit: number): [number, number] => [
    clamp(Math.floor(Math.min(...values) - margin), 0, limit),
    clamp(Math.ceil(Math.max(...values) + margin), 0, limit),
  ];
  const [x, right] = span(
    points.map((point) => point.x),
    picture.width,
  );
  const [y, bottom] = span(
    points.map((point) => point.y),
    picture.height,
  );
  return { x, y, width: right - x, height: bottom - y };
}

export function cornersOf({ x, y, width, height }: Area): Corners {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

/** Takes the unit square to the corners, with (0, 0) at the first and (1, 0) at the second. */
export function squareTo([a, b, c, d]: Corners): Homography {
  const [skewX, skewY] = [a.x - b.x + c.x - d.x, a.y - b.y + c.y - d.y];
  const determinant = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
  const g = (skewX * (d.y - c.y) - (d.x - c.x) * skewY) / determinant;
  const h = ((b.x - c.x) * skewY - skewX * (b.y - c.y)) / determinant;
  // prettier-ignore
  return [
    b.x - a.x + g * b.x, d.x - a.x + h * d.x, a.x,
    b.y - a.y + g * b.y, d.y - a.y + h * d.y, a.y,
    g, h, 1,
  ];
}

/** Up to a scale, which does not matter to a homography. */
export function invert([a, b, c, d, e, f, g, h, i]: Homography): Homography {
  // prettier-ignore
  return [
    e * i - f * h, c * h - b * i, b * f - c * e,
    f * g - d * i, a * i - c * g, c * d - a * f,
    d * h - e * g, b * g - a * h, a * e - b * d,
  ];
}

export function project(map: Homography, { x, y }: Point): Point {
  const depth = map[6] * x + map[7] * y + map[8];
  return {
    x: (map[0] * x + map[1] * y + map[2]) / depth,
    y: (map[3] * x + map[4] * y + map[5]) / depth,
  };
}

/** Where a point of the box goes when its corners move. */
export function carrier(from: Corners, to: Corners): (point: Point) => Point {
  const [toSquare, fromSquare] = [invert(squareTo(from)), squareTo(to)];
  return (point) => project(fromSquare, project(toSquare, point));
}

/** With each side moved out by this share of the box, or in if it is negative. */
export function grown(corners: Corners, share: number): Corners {
  const map = squareTo(corners);
  return mapCorners(corners, (_, index) =>
    project(map, {
      x: index === 1 || index === 2 ? 1 + share : -share,
      y: index >= 2 ? 1 + share : -share,
    }),
  );
}
