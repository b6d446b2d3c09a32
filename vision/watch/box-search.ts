// Finds a box that has moved further than its edges can be followed.
import { mapCorners, middleOf, shiftBetween } from '../geometry.ts';
import { range } from '../numbers.ts';
import type { Corners, Picture } from '../picture.ts';
import { findEdges } from './edges.ts';
import { placeLandmarks, unitOf, type BoxShape } from './landmarks.ts';

/** How many steps are tried each way: of `STEP` units, of `TURN` radians and of `ZOOM`. */
export interface Reach {
  readonly moves: number;
  readonly turns: number;
  readonly zooms: number;
}

export const NEARBY: Reach = { moves: 10, turns: 3, zooms: 0 };
/** It stops well short of a half turn, which the outline of a box would fit as well. */
export const ANYWHERE: Reach = { moves: 40, turns: 8, zooms: 4 };

const STEP = 10;
const TURN = 0.06;
const ZOOM = 1.06;
const DIRECTIONS = 16;
const SAMPLE = 80;
const GUESSES = 6;

interface Guess {
  readonly corners: Corners;
  readonly votes: number;
}

/** Rough corners, likeliest first. */
export function searchForBox(
  picture: Picture,
  shape: BoxShape,
  from: Corners,
  reach: Reach,
): Corners[] {
  const step = STEP * unitOf(from);
  const map = directionMap(picture, step);
  const every = Math.ceil(shape.landmarks.length / SAMPLE);
  const sample = { ...shape, landmarks: shape.landmarks.filter((_, at) => at % every === 0) };
  const either = (count: number): number[] => range(2 * count + 1).map((index) => index - count);

  const guesses = either(reach.turns).flatMap((turns) =>
    either(reach.zooms).map((zooms) =>
      bestMove(map, sample, turned(from, turns * TURN, ZOOM ** zooms), reach.moves),
    ),
  );
  const kept: Corners[] = [];
  for (const { corners } of guesses.sort((a, b) => b.votes - a.votes)) {
    if (kept.every((other) => shiftBetween(corners, other) > step)) kept.push(corners);
  }
  return kept.slice(0, GUESSES);
}

function turned(corners: Corners, angle: number, zoom: number): Corners {
  const middle = middleOf(corners);
  const [cos, sin] = [zoom * Math.cos(angle), zoom * Math.sin(angle)];
  return mapCorners(corners, ({ x, y }) => ({
    x: middle.x + (x - middle.x) * cos - (y - middle.y) * sin,
    y: middle.y + (x - middle.x) * sin + (y - middle.y) * cos,
  }));
}

/** For each direction, a grid that says how strong an edge runs that way near each place. */
interface DirectionMap {
  readonly step: number;
  readonly width: number;
  readonly height: number;
  readonly strengths: Uint8Array;
}

function directionOf(angle: number): number {
  return (angle / (2 * Math.PI)) * DIRECTIONS + DIRECTIONS;
}

function directionMap(picture: Picture, step: number): DirectionMap {
  const [width, height] = [
    Math.ceil(picture.width / step) + 1,
    Math.ceil(picture.height / step) + 1,
  ];
  const strengths = new Uint8Array(DIRECTIONS * width * height);
  for (const { x, y, angle, strength } of findEdges(picture, step / 3)) {
    const cell = Math.floor(y / step) * width + Math.floor(x / step);
    const vote = Math.min(3, Math.floor(strength / 0.07));
    for (let side = 0; side < 2; side++) {
      const plane = (Math.floor(directionOf(angle) + side) % DIRECTIONS) * width * height;
      for (let corner = 0; corner < 4; corner++) {
        const at = plane + cell + (corner & 1) + (corner >> 1) * width;
        strengths[at] = Math.max(strengths[at] ?? 0, vote);
      }
    }
  }
  return { step, width, height, strengths };
}

function bestMove(map: DirectionMap, shape: BoxShape, corners: Corners, moves: number): Guess {
  const { step, width, height, strengths } = map;
  const side = 2 * moves + 1;
  const votes = new Uint16Array(side * side);
  for (const { x, y, normal } of placeLandmarks(shape, corners)) {
    const direction = Math.round(directionOf(Math.atan2(normal.y, normal.x))) % DIRECTIONS;
    const [left, top] = [Math.round(x / step) - moves, Math.round(y / step) - moves];
    const [first, last] = [Math.max(0, -left), Math.min(side, width - left)];
    for (let down = Math.max(0, -top); down < Math.min(side, height - top); down++) {
      const from = (direction * height + top + down) * width + left;
      for (let across = first, at = down * side + first; across < last; across++, at++) {
        votes[at] = (votes[at] ?? 0) + (strengths[from + across] ?? 0);
      }
    }
  }
  const most = votes.reduce((a, b) => Math.max(a, b));
  const at = votes.indexOf(most);
  const [dx, dy] = [((at % side) - moves) * step, (Math.floor(at / side) - moves) * step];
  return { votes: most, corners: mapCorners(corners, ({ x, y }) => ({ x: x + dx, y: y + dy })) };
}
