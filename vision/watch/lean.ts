// Which way a flat die's top face points, from the perspective of the box's corners.
import type { FoundDie } from '../dice/found-die.ts';
import { invert, squareTo, type Size } from '../geometry.ts';
import type { Corners, Point } from '../picture.ts';

/** As a share of the picture's diagonal. Webcams see 55 to 90 degrees; the set-up's throws correct for it. */
const FOCAL_LENGTH = 0.72;

export type LeanAt = (place: Point) => Point;

export function flatLean(corners: Corners, picture: Size, offset: Point): LeanAt {
  const focal = FOCAL_LENGTH * Math.hypot(picture.width, picture.height);
  const [middleX, middleY] = [picture.width / 2, picture.height / 2];
  // The last row of the way back to the square is the table's horizon, which gives its normal.
  const [, , , , , , a, b, c] = invert(squareTo(corners));
  const depth = a * middleX + b * middleY + c;
  const length = -Math.sign(depth) * Math.hypot(a * focal, b * focal, depth);
  const [upX, upY, upZ] = [(a * focal) / length, (b * focal) / length, depth / length];

  return (place) => {
    const [x, y] = [(place.x - middleX) / focal, (place.y - middleY) / focal];
    const far = Math.hypot(x, y, 1);
    // The normal, as a camera would see it that had turned to look straight at the place.
    const turned = (upX * x + upY * y) / (far * (far + 1)) + upZ / far;
    return { x: upX - x * turned + offset.x, y: upY - y * turned + offset.y };
  };
}

/** How far a die is from lying flat, in degrees. */
export function tiltOf(die: Pick<FoundDie, 'x' | 'y' | 'lean'>, leanAt: LeanAt): number {
  const height = ({ x, y }: Point): number => Math.sqrt(Math.max(0, 1 - x * x - y * y));
  const [own, flat] = [die.lean, leanAt(die)];
  const apart = Math.hypot(own.x - flat.x, own.y - flat.y, height(own) - height(flat));
  return (2 * Math.asin(Math.min(1, apart / 2)) * 180) / Math.PI;
}
