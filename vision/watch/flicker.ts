// A mains lamp and a rolling shutter lay bands across the picture, elsewhere in each one.
import { boundsOf, grown } from '../geometry.ts';
import { quantile, range } from '../numbers.ts';
import type { Corners, Picture } from '../picture.ts';
import { logAt, pixelAt } from './pixels.ts';

const SAMPLES = 24;
/** Raised tiles and their shadows reach this far beyond the box. */
const MARGIN = 0.1;

/**
 * For each line, how much brighter than its other lines the first picture is, in log colour. It is
 * judged beside the box, and only as far as both sides agree, since someone may stand at one.
 */
export function bandsBetween(first: Picture, second: Picture, corners: Corners): number[] {
  const { x, width } = boundsOf(grown(corners, MARGIN), 0, first);
  const side = (from: number, to: number): number[] => {
    if (to - from < SAMPLES) return [];
    const lines = range(first.height).map((y) => {
      const steps = range(SAMPLES).map((at) => {
        const green = pixelAt(first, from + ((at + 0.5) * (to - from)) / SAMPLES, y) + 1;
        return logAt(first, green) - logAt(second, green);
      });
      return quantile(steps, 0.5);
    });
    const exposure = quantile(lines, 0.5);
    return lines.map((step) => step - exposure);
  };
  const right = side(x + width, first.width);
  return side(0, x).map((step, y) => quantile([step, right[y] ?? 0, 0], 0.5));
}
