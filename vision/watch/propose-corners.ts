// Guesses where the box is: the largest four-sided shape whose sides are edges all the way along.
import { isClockwise, mapCorners } from '../geometry.ts';
import { range } from '../numbers.ts';
import type { Corners, Picture, Point } from '../picture.ts';
import { findEdges, type Edge } from './edges.ts';

const ANGLES = 180;
const MOST_LINES = 44;
/** Perspective makes opposite sides meet at up to this angle, and corners as far from square. */
const SKEW = 0.45;
/** What a length of side with no edge costs, against one with. */
const GAP_COST = 2.5;

/** Weaker edges vote for less, or the grain of a table would take all the lines. */
const STRONG = 0.3;

interface Line {
  readonly angle: number;
  readonly offset: number;
  /** A running total, along the line, of how much edge there is. */
  readonly support: Float32Array;
}

export function proposeCorners(picture: Picture): Corners {
  const { width, height } = picture;
  const gap = Math.max(2, width / 400);
  const reach = Math.ceil(Math.hypot(width, height) / gap);
  const edges = findEdges(picture, gap).map((edge) => ({
    ...edge,
    x: edge.x / gap,
    y: edge.y / gap,
  }));
  const lines = findLines(edges, reach);
  const shortest = Math.min(width, height) / gap / 6;
  const pairs = lines.flatMap((a, index) =>
    lines.slice(0, index).flatMap((b) => (skewOf(a, b) < SKEW ? [[a, b] as const] : [])),
  );
  const isInside = ({ x, y }: Point): boolean =>
    x > 0 && y > 0 && x < width / gap && y < height / gap;

  let [winner, highest]: [Corners | null, number] = [null, 0];
  for (const [index, [top, bottom]] of pairs.entries()) {
    for (const [left, right] of pairs.slice(0, index)) {
      if (skewOf(top, left) < Math.PI / 2 - SKEW) continue;
      const [a, b, c, d] = [
        meet(top, left),
        meet(top, right),
        meet(bottom, right),
        meet(bottom, left),
      ];
      if (![a, b, c, d].every(isInside)) continue;
      const score =
        scoreSide(top, a, b, reach, shortest) +
        scoreSide(right, b, c, reach, shortest) +
        scoreSide(bottom, c, d, reach, shortest) +
        scoreSide(left, d, a, reach, shortest);
      const corners: Corners = isClockwise([a, b, c, d]) ? [a, b, c, d] : [a, d, c, b];
      if (score > highest && isClockwise(corners)) [winner, highest] = [corners, score];
    }
  }
  if (winner) return mapCorners(winner, ({ x, y }) => ({ x: x * gap, y: y * gap }));
  const [left, right, top, bottom] = [0.2 * width, 0.8 * width, 0.15 * height, 0.85 * height];
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

/** Hough's transform. Each line takes its edges with it, so that it is found only once. */
function findLines(edges: readonly Edge[], reach: number): Line[] {
  const votes = new Float32Array(ANGLES * 2 * reach);
  const vote = ({ x, y, angle, strength }: Edge, sign: number): void => {
    const nearest = Math.round((angle / Math.PI) * ANGLES) + 2 * ANGLES;
    for (let turn = nearest - 6; turn <= nearest + 6; turn++) {
      const normal = ((turn % ANGLES) / ANGLES) * Math.PI;
      const offset = Math.round(x * Math.cos(normal) + y * Math.sin(normal));
      const at = (turn % ANGLES) * 2 * reach + reach + offset;
      votes[at] = (votes[at] ?? 0) + sign * Math.min(1, strength / STRONG) ** 1.5;
    }
  };
  for (const edge of edges) vote(edge, 1);

  const unused = new Set(edges);
  return range(MOST_LINES).map(() => {
    let peak = 0;
    for (let at = 0; at < votes.length; at++) if ((votes[at] ?? 0) > (votes[peak] ?? 0)) peak = at;
    const angle = (Math.floor(peak / (2 * reach)) / ANGLES) * Math.PI;
    const offset = (peak % (2 * reach)) - reach;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const support = new Float32Array(2 * reach + 1);
    for (const edge of edges) {
      if (Math.abs(edge.x * cos + edge.y * sin - offset) > 1.6) continue;
      if (Math.abs(Math.sin(edge.angle - angle)) > 0.35) continue;
      if (unused.delete(edge)) vote(edge, -1);
      const along = Math.round(edge.y * cos - edge.x * sin) + reach;
      for (const at of [along, along + 1]) {
        support[at] = Math.max(support[at] ?? 0, weightOf(edge.strength));
      }
    }
    support.forEach((here, at) => (support[at] = here + (support[at - 1] ?? 0)));
    return { angle, offset, support };
  });
}

function weightOf(strength: number): number {
  return Math.min(1, 0.6 + 2 * strength);
}

function skewOf(a: Line, b: Line): number {
  return Math.asin(Math.abs(Math.sin(a.angle - b.angle)));
}

function meet(a: Line, b: Line): Point {
  const cross = Math.sin(b.angle - a.angle);
  return {
    x: (a.offset * Math.sin(b.angle) - b.offset * Math.sin(a.angle)) / cross,
    y: (b.offset * Math.cos(a.angle) - a.offset * Math.cos(b.angle)) / cross,
  };
}

function scoreSide(line: Line, from: Point, to: Point, reach: number, shortest: number): number {
  const along = ({ x, y }: Point): number =>
    Math.round(y * Math.cos(line.angle) - x * Math.sin(line.angle)) + reach;
  const length = Math.abs(along(to) - along(from));
  const edged = Math.abs((line.support[along(to)] ?? 0) - (line.support[along(from)] ?? 0));
  return length < shortest ? -Infinity : edged - GAP_COST * (length - edged);
}
