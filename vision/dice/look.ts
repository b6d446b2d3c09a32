// One close look at each of some dice. training/reader.py defines the network.
import { sum } from '../numbers.ts';
import type { Picture, Point } from '../picture.ts';
import type { Network } from './network.ts';
import { placeIn, type View } from './planes.ts';

const VIEW = 48;
const EDGE_IN_VIEW = 25;
const CHANCES = 8;
const FIGURES = CHANCES + 5;

export interface Aim extends Point {
  readonly size: number;
  /** The direction in the picture that the network is shown as up, as a step of one pixel. */
  readonly up: Point;
  readonly mirrored: boolean;
}

/** Its place and size are better than those that it was aimed with. */
export interface Look extends Point {
  readonly size: number;
  readonly lean: Point;
  /** Of no die, of each face from 1 to 6, and of a top face that is partly hidden. */
  readonly chances: readonly number[];
}

export async function lookAt(
  reader: Network,
  picture: Picture,
  aims: readonly Aim[],
): Promise<Look[]> {
  const views = aims.map(viewOf);
  const answers = await reader(picture, views);
  return views.map((view, index) =>
    lookOf([...answers.subarray(index * FIGURES, (index + 1) * FIGURES)], view),
  );
}

function viewOf({ x, y, size, up, mirrored }: Aim): View {
  const step = size / EDGE_IN_VIEW;
  const sideways = mirrored ? -step : step;
  return {
    width: VIEW,
    height: VIEW,
    middle: { x, y },
    across: { x: -up.y * sideways, y: up.x * sideways },
    down: { x: -up.x * step, y: -up.y * step },
  };
}

function lookOf(figures: readonly number[], view: View): Look {
  const [leanX = 0, leanY = 0, wayX = 0, wayY = 0, growth = 0] = figures.slice(CHANCES);
  const odds = figures.slice(0, CHANCES).map((logOdds) => Math.exp(logOdds));
  const allOdds = sum(odds);
  const step = Math.hypot(view.across.x, view.across.y);
  return {
    ...placeIn(view, wayX * EDGE_IN_VIEW, wayY * EDGE_IN_VIEW),
    size: step * EDGE_IN_VIEW * Math.exp(growth),
    lean: placeIn({ ...view, middle: { x: 0, y: 0 } }, leanX / step, leanY / step),
    chances: odds.map((one) => one / allOdds),
  };
}
