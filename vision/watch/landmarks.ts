// The box is known by short pieces of its edges, which a hand, a shadow or a new light leave most of.
import type { Corners, Picture, Point } from '../picture.ts';
import { MAX_LANDMARKS, type Landmark } from './camera-set-up.ts';
import { findEdges, type Edge } from './edges.ts';
import { carrier, invert, longestSide, project, squareTo } from '../geometry.ts';

import { logAt, pixelAt } from './pixels.ts';

/** Landmarks, and the corners that the box had when they were learned. */
export interface BoxShape {
  readonly corners: Corners;
  readonly landmarks: readonly Landmark[];
}

/** A landmark where some corners put it. */
export interface PlacedLandmark extends Point {
  readonly normal: Point;
  readonly landmark: Landmark;
}

const WEAKEST_LANDMARK = 0.14;
/** An edge is there if it has this share of its contrast, within `NEAR` units of its place. */
export const ENOUGH_CONTRAST = 0.4;
const NEAR = 2;
/** With fewer landmarks than this in a direction, a move that way cannot be seen. */
const FEWEST = 8;

/** The length that edges are measured in: about a pixel for a box that half fills 720p. */
export function unitOf(corners: Corners): number {
  return Math.max(1, longestSide(corners) / 600);
}

export function learnLandmarks(
  picture: Picture,
  corners: Corners,
  isFixed: (place: Point) => boolean,
): Landmark[] {
  const unit = unitOf(corners);
  const toSquare = invert(squareTo(corners));
  // The strongest of each direction in each part, so that no one detail has them all.
  const strongest = new Map<string, Edge>();
  for (const edge of findEdges(picture, 2 * unit)) {
    if (edge.strength < WEAKEST_LANDMARK || !isFixed(edge)) continue;
    const { x, y } = project(toSquare, edge);
    const key = [x * 16, y * 16, edge.angle / (Math.PI / 2)].map(Math.round).join();
    if (edge.strength > (strongest.get(key)?.strength ?? 0)) strongest.set(key, edge);
  }
  return [...strongest.values()]
    .sort((a, b) => b.strength - a.strength)
    .slice(0, MAX_LANDMARKS)
    .map(({ x, y, angle }) => {
      const [dx, dy] = [2 * unit * Math.cos(angle), 2 * unit * Math.sin(angle)];
      const [ahead, behind] = [pixelAt(picture, x + dx, y + dy), pixelAt(picture, x - dx, y - dy)];
      const step = (channel: number): number =>
        rounded(logAt(picture, ahead + channel) - logAt(picture, behind + channel));
      return [Math.round(x), Math.round(y), rounded(angle), step(0), step(1), step(2)] as const;
    })
    .filter(([, , , ...step]) => Math.hypot(...step) >= WEAKEST_LANDMARK);
}

function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

export function placeLandmarks(shape: BoxShape, corners: Corners): PlacedLandmark[] {
  const carry = carrier(shape.corners, corners);
  return shape.landmarks.map((landmark) => {
    const [x, y, angle] = landmark;
    const place = carry({ x, y });
    const along = carry({ x: x - Math.sin(angle), y: y + Math.cos(angle) });
    const [dx, dy] = [along.x - place.x, along.y - place.y];
    const length = Math.hypot(dx, dy);
    return { x: place.x, y: place.y, normal: { x: dy / length, y: -dx / length }, landmark };
  });
}

/** How much of the landmark's contrast there is, `offset` units along its normal. */
export function contrastAt(
  picture: Picture,
  placed: PlacedLandmark,
  unit: number,
  offset: number,
): number {
  const { x, y, normal, landmark } = placed;
  const far = (offset + 2) * unit;
  const near = (offset - 2) * unit;
  const ahead = pixelAt(picture, x + normal.x * far, y + normal.y * far);
  const behind = pixelAt(picture, x + normal.x * near, y + normal.y * near);
  const red = logAt(picture, ahead) - logAt(picture, behind);
  const green = logAt(picture, ahead + 1) - logAt(picture, behind + 1);
  const blue = logAt(picture, ahead + 2) - logAt(picture, behind + 2);
  const shared = red * landmark[3] + green * landmark[4] + blue * landmark[5];
  return shared / (landmark[3] ** 2 + landmark[4] ** 2 + landmark[5] ** 2);
}

export function isInPlace(picture: Picture, placed: PlacedLandmark, unit: number): boolean {
  for (let offset = -NEAR; offset <= NEAR; offset += NEAR) {
    if (contrastAt(picture, placed, unit, offset) >= ENOUGH_CONTRAST) return true;
  }
  return false;
}

/**
 * The share of the landmarks that are in place. A box that slides along one side leaves that side's
 * in place, so each direction is counted apart and the worse is given.
 */
export function fitOf(
  picture: Picture,
  placed: readonly PlacedLandmark[],
  corners: Corners,
): number {
  const unit = unitOf(corners);
  const [first, second] = corners;
  const sideAngle = Math.atan2(second.y - first.y, second.x - first.x);
  const [sideX, sideY] = [Math.cos(sideAngle), Math.sin(sideAngle)];
  let [ends, endsFound, sides, sidesFound] = [0, 0, 0, 0];
  for (const one of placed) {
    const found = isInPlace(picture, one, unit) ? 1 : 0;
    if (Math.abs(one.normal.x * sideX + one.normal.y * sideY) > Math.SQRT1_2) {
      ends++;
      endsFound += found;
    } else {
      sides++;
      sidesFound += found;
    }
  }
  return Math.min(ends < FEWEST ? 1 : endsFound / ends, sides < FEWEST ? 1 : sidesFound / sides);
}
