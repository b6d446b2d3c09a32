import { contains, grown, longestSide, project, squareTo } from '../geometry.ts';
import { quantile, range } from '../numbers.ts';
import type { Corners, Picture } from '../picture.ts';
import { findEdges, type Edge } from './edges.ts';
import { unitOf } from './landmarks.ts';
import { brightnessAt, pixelAt } from './pixels.ts';
import type { PictureFault } from './sight.ts';

/** The reader needs 25 pixels. A little under is allowed, since the size is itself a reading. */
export const SMALLEST_DIE = 22;
/** A box is some 14 to 20 dice wide, and a tray at least 6. */
const SMALLEST_BOX = 14 * SMALLEST_DIE;
const SMALLEST_TRAY = 6 * SMALLEST_DIE;
/** Out of 255, for the brightest twentieth of the box. Under it, a webcam's noise hides pips. */
export const DARK = 85;
/** The share of the box that may be burnt out. Two white dice are about a hundredth. */
const GLARE = 0.04;
/** The sharper edges may be this wide, in pixels or as a share of the box: about a pip. */
const BLUR = { pixels: 4.5, share: 1 / 110 };

function samplesOf(picture: Picture, corners: Corners, side: number): number[][] {
  const map = squareTo(corners);
  return range(side * side).map((index) => {
    const [across, down] = [(index % side) + 0.5, Math.floor(index / side) + 0.5];
    const { x, y } = project(map, { x: across / side, y: down / side });
    const at = pixelAt(picture, x, y);
    return [...picture.data.subarray(at, at + 3)];
  });
}

/** How bright the brighter parts of the box are. */
export function lightOn(picture: Picture, corners: Corners): number {
  return quantile(
    samplesOf(picture, corners, 24).map((colour) => Math.max(...colour)),
    0.95,
  );
}

export function faultsOf(picture: Picture, corners: Corners, isTray: boolean): PictureFault[] {
  const side = longestSide(corners);
  const samples = samplesOf(picture, corners, 48);
  const burnt = samples.filter((colour) => Math.min(...colour) >= 245).length / samples.length;
  const isDark = lightOn(picture, corners) < DARK;
  const faults: PictureFault[] = [];
  if (isDark) faults.push('dark');
  else if (edgeWidth(picture, corners) > Math.max(BLUR.pixels, BLUR.share * side)) {
    faults.push('blurred');
  }
  if (side < (isTray ? SMALLEST_TRAY : SMALLEST_BOX)) faults.push('small');
  if (burnt > GLARE) faults.push('glare');
  return faults;
}

/** In pixels, of the sharper among the strong edges. Nought if there are none to judge by. */
function edgeWidth(picture: Picture, corners: Corners): number {
  const unit = unitOf(corners);
  const round = grown(corners, 0.03);
  const strong = findEdges(picture, 4 * unit)
    .filter((edge) => contains(round, edge))
    .sort((a, b) => b.strength - a.strength)
    .slice(0, 300);
  return quantile(
    strong.map((edge) => widthOf(picture, edge, Math.round(10 * unit))),
    0.3,
  );
}

/** The whole step, over its steepest slope. */
function widthOf(picture: Picture, { x, y, angle }: Edge, reach: number): number {
  const profile = range(2 * reach + 1).map((at) =>
    brightnessAt(picture, x + (at - reach) * Math.cos(angle), y + (at - reach) * Math.sin(angle)),
  );
  const slopes = profile.slice(2).map((value, at) => Math.abs(value - (profile[at] ?? 0)) / 2);
  return (Math.max(...profile) - Math.min(...profile)) / Math.max(1, ...slopes);
}
