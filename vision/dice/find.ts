// Looks over a picture for whatever may be a die. training/finder.py defines the network.
import { distance, type Size } from '../geometry.ts';
import { best } from '../numbers.ts';
import type { Corners, Picture, Point } from '../picture.ts';
import type { Network } from './network.ts';
import { placeIn, type View } from './planes.ts';

export interface Candidate extends Point {
  readonly size: number;
  readonly chance: number;
}

const CELL = 4;
const USUAL_EDGE = 17;
/** The network halves its view three times. */
const SIDE_STEP = 8;
/** It finds edges of 11 to 26 pixels. Small is quick, and this leaves room for a quarter less. */
const KNOWN_EDGE = 15;
/** Makes a die of 25 pixels from corner to corner just large enough. */
const FINEST_SCALE = 0.75;
const SCALE_STEP = 1.8;
/** Larger views are cut up, so that a large photograph takes no more memory than a small one. */
const MAX_SIDE = 768;
const OVERLAP = 64;
const LEAST_CHANCE = 0.2;

/** Without a `size`, it looks at every scale, up to a die that is half as wide as the area. */
export async function findCandidates(
  finder: Network,
  picture: Picture,
  area: Corners,
  size: number | undefined,
  up: Point,
): Promise<Candidate[]> {
  const found: Candidate[] = [];
  const whole = viewRound(area, (size ?? 0) / 2, up);
  for (const scale of size ? [KNOWN_EDGE / size] : everyScale(whole)) {
    for (const view of viewsOver(whole, scale)) {
      found.push(...peaksOf(await finder(picture, [view]), view));
    }
  }
  return likeliest(found, isSamePlace);
}

/** The likeliest first, and without any that is the same as a likelier one. */
export function likeliest<T extends Candidate>(
  items: readonly T[],
  isSame: (a: T, b: T) => boolean,
): T[] {
  const kept: T[] = [];
  for (const item of items.toSorted((a, b) => b.chance - a.chance)) {
    if (!kept.some((other) => isSame(other, item))) kept.push(item);
  }
  return kept;
}

function isSamePlace(a: Candidate, b: Candidate): boolean {
  const isSameSize = Math.abs(Math.log(a.size / b.size)) < 0.4;
  return isSameSize && distance(a, b) < 0.35 * a.size;
}

function everyScale({ width, height }: Size): number[] {
  const scales = [FINEST_SCALE];
  const coarsest = (2 * USUAL_EDGE) / Math.min(width, height);
  for (let scale = FINEST_SCALE / SCALE_STEP; scale > coarsest; scale /= SCALE_STEP) {
    scales.push(scale);
  }
  return scales;
}

/**
 * At the picture's own scale. Of the area's four sides, the one that is most nearly `up` is the top,
 * since the network knows steep dice only when they lean upwards.
 */
function viewRound(area: Corners, margin: number, up: Point): View {
  const [a, b] = area;
  const length = distance(a, b);
  const [x, y] = length > 0 ? [(b.x - a.x) / length, (b.y - a.y) / length] : [1, 0];
  const along = (way: Point, place: Point): number => way.x * place.x + way.y * place.y;
  // prettier-ignore
  const ways = [{ x: -y, y: x }, { x: y, y: -x }, { x, y }, { x: -x, y: -y }] as const;
  const down = best(ways, (way) => -along(way, up)) ?? ways[0];
  const across = { x: down.y, y: -down.x };
  const spanOf = (way: Point): [middle: number, length: number] => {
    const reaches = area.map((corner) => along(way, corner));
    const [least, most] = [Math.min(...reaches), Math.max(...reaches)];
    return [(least + most) / 2, most - least + 2 * margin];
  };
  const [[column, width], [row, height]] = [spanOf(across), spanOf(down)];
  const view = { across, down, width, height, middle: { x: 0, y: 0 } };
  return { ...view, middle: placeIn(view, column, row) };
}

function viewsOver(whole: View, scale: number): View[] {
  const { across, down, width, height } = whole;
  return spansOf(height * scale).flatMap((rows) =>
    spansOf(width * scale).map((columns) => ({
      across: { x: across.x / scale, y: across.y / scale },
      down: { x: down.x / scale, y: down.y / scale },
      width: columns.length,
      height: rows.length,
      middle: placeIn(whole, columns.middle / scale - width / 2, rows.middle / scale - height / 2),
    })),
  );
}

function spansOf(whole: number): { middle: number; length: number }[] {
  const count = Math.max(1, Math.ceil((whole - OVERLAP) / (MAX_SIDE - OVERLAP)));
  const stride = (whole - OVERLAP) / count;
  const length = Math.max(1, Math.ceil((stride + OVERLAP) / SIDE_STEP)) * SIDE_STEP;
  return Array.from({ length: count }, (_, index) => ({
    middle: OVERLAP / 2 + stride * (index + 0.5),
    length,
  }));
}

function peaksOf(answers: Float32Array, view: View): Candidate[] {
  const columns = view.width / CELL;
  const rows = view.height / CELL;
  const at = (plane: number, column: number, row: number): number =>
    column < 0 || row < 0 || column >= columns || row >= rows
      ? -Infinity
      : (answers[(plane * rows + row) * columns + column] ?? 0);
  const leastOdds = Math.log(LEAST_CHANCE / (1 - LEAST_CHANCE));
  const near = [-1, 0, 1];

  const peaks: Candidate[] = [];
  for (let cell = 0; cell < rows * columns; cell++) {
    const odds = answers[cell] ?? 0;
    if (odds < leastOdds) continue;
    const column = cell % columns;
    const row = (cell - column) / columns;
    if (near.some((x) => near.some((y) => at(0, column + x, row + y) > odds))) continue;
    const x = (column + 0.5 + at(1, column, row)) * CELL - view.width / 2;
    const y = (row + 0.5 + at(2, column, row)) * CELL - view.height / 2;
    peaks.push({
      ...placeIn(view, x, y),
      size: USUAL_EDGE * Math.exp(at(3, column, row)) * Math.hypot(view.across.x, view.across.y),
      chance: 1 / (1 + Math.exp(-odds)),
    });
  }
  return peaks;
}
