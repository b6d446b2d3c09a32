// Fits a box's corners to its landmarks.
import { invert, isClockwise, mapCorners, middleOf, project, squareTo } from '../geometry.ts';
import { dot, range, solve } from '../numbers.ts';
import type { Corners, Picture } from '../picture.ts';
import {
  contrastAt,
  ENOUGH_CONTRAST,
  placeLandmarks,
  unitOf,
  type BoxShape,
  type PlacedLandmark,
} from './landmarks.ts';

/**
 * Each pass looks less far, in units. A `stiff` fit at first keeps the shape that the box was learned
 * in, or one side could settle on an edge beside its own. A loose one follows a new perspective.
 */
const PASSES = [
  { reach: 14, stiffness: 100 },
  { reach: 8, stiffness: 10 },
  { reach: 4, stiffness: 1 },
  { reach: 3, stiffness: 0.2 },
];
/** Keeps a corner where it is if no landmark says otherwise. */
const DAMPING = 0.3;

/** Moves the corners to where the landmarks are, if that is within about a dozen units. */
export function refineCorners(
  picture: Picture,
  shape: BoxShape,
  start: Corners,
  isStiff: boolean,
): Corners {
  let corners = start;
  for (const { reach, stiffness } of PASSES) {
    const prior = shapeEquations(shape.corners, corners, isStiff ? stiffness : 0);
    const moves = cornerMoves(picture, placeLandmarks(shape, corners), corners, reach, prior);
    corners = mapCorners(corners, ({ x, y }, index) => ({
      x: x + (moves[2 * index] ?? 0),
      y: y + (moves[2 * index + 1] ?? 0),
    }));
  }
  return isClockwise(corners) ? corners : start;
}

/** Equations that resist any change of shape from `home`, other than a slide, a turn or a zoom. */
function shapeEquations(home: Corners, now: Corners, stiffness: number): Float64Array[] {
  const middle = middleOf(home);
  const free = [
    home.flatMap(() => [1, 0]),
    home.flatMap(() => [0, 1]),
    home.flatMap(({ x, y }) => [x - middle.x, y - middle.y]),
    home.flatMap(({ x, y }) => [middle.y - y, x - middle.x]),
  ].map((way) => way.map((part) => part / Math.hypot(...way)));
  const places = now.flatMap(({ x, y }) => [x, y]);
  return range(8).map((row) => {
    const resisted = range(8).map((column) =>
      free.reduce(
        (rest, way) => rest - (way[row] ?? 0) * (way[column] ?? 0),
        Number(row === column),
      ),
    );
    const left = resisted.map((part, column) => stiffness * part + (row === column ? DAMPING : 0));
    return Float64Array.of(...left, -stiffness * dot(resisted, places));
  });
}

/** Least squares, weighted again and again so that edges which disagree with the rest drop out. */
function cornerMoves(
  picture: Picture,
  placed: readonly PlacedLandmark[],
  corners: Corners,
  reach: number,
  prior: readonly Float64Array[],
): number[] {
  const unit = unitOf(corners);
  const toSquare = invert(squareTo(corners));
  const equations: number[][] = [];
  for (const one of placed) {
    const offset = nearestEdge(picture, one, unit, reach);
    if (offset === null) continue;
    const { x, y } = project(toSquare, one);
    const [a, b, c, d] = [(1 - x) * (1 - y), x * (1 - y), x * y, (1 - x) * y];
    const { x: nx, y: ny } = one.normal;
    equations.push([a * nx, a * ny, b * nx, b * ny, c * nx, c * ny, d * nx, d * ny, offset * unit]);
  }
  let moves = range(8).map(() => 0);
  for (const spread of [reach, reach / 2, reach / 4]) {
    const rows = prior.map((row) => row.slice());
    for (const equation of equations) {
      let miss = equation[8] ?? 0;
      for (let at = 0; at < 8; at++) miss -= (equation[at] ?? 0) * (moves[at] ?? 0);
      const weight = 1 / (1 + (miss / (spread * unit)) ** 2) ** 2;
      rows.forEach((row, index) => {
        const factor = weight * (equation[index] ?? 0);
        for (let at = 0; at < 9; at++) row[at] = (row[at] ?? 0) + factor * (equation[at] ?? 0);
      });
    }
    moves = solve(rows);
  }
  return moves;
}

/** The offset of the step that is most like the landmark's, and among equals the nearest. */
function nearestEdge(
  picture: Picture,
  placed: PlacedLandmark,
  unit: number,
  reach: number,
): number | null {
  let found: number | null = null;
  let highest = 0;
  let before = contrastAt(picture, placed, unit, -reach - 1);
  let here = contrastAt(picture, placed, unit, -reach);
  for (let offset = -reach; offset <= reach; offset++) {
    const after = contrastAt(picture, placed, unit, offset + 1);
    if (here >= ENOUGH_CONTRAST && here >= before && here > after) {
      const score = Math.min(here, 1 / here) * (1 - Math.abs(offset) / (3 * reach));
      if (score > highest) {
        highest = score;
        found = offset + (after - before) / (2 * (2 * here - before - after));
      }
    }
    before = here;
    here = after;
  }
  return found;
}
