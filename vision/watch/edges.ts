import type { Picture, Point } from '../picture.ts';
import { sampleColour } from './pixels.ts';

/** A place where the colour steps. `angle` points at the brighter side, in radians. */
export interface Edge extends Point {
  readonly angle: number;
  readonly strength: number;
}

/** Weaker steps in log colour are noise, or the grain of wood and cloth. */
const WEAKEST = 0.07;

/** Every edge in a picture, a point for each `gap` pixels of its length. */
export function findEdges(picture: Picture, gap: number): Edge[] {
  const [width, height] = [Math.floor(picture.width / gap), Math.floor(picture.height / gap)];
  const colours = new Float32Array(width * height * 3);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = (y * width + x) * 3;
      sampleColour(picture, (x + 0.5) * gap, (y + 0.5) * gap, gap / 3, colours, at);
    }
  }
  const { strengths, across, down } = slopesOf(colours, width, height);
  const edges: Edge[] = [];
  for (let cell = width; cell < width * (height - 1); cell++) {
    const strength = strengths[cell] ?? 0;
    if (strength < WEAKEST) continue;
    const angle = Math.atan2(down[cell] ?? 0, across[cell] ?? 0);
    const next = Math.round(Math.cos(angle)) + Math.round(Math.sin(angle)) * width;
    if (strength < (strengths[cell + next] ?? 0) || strength <= (strengths[cell - next] ?? 0)) {
      continue;
    }
    const [x, y] = [cell % width, Math.floor(cell / width)];
    edges.push({ x: (x + 0.5) * gap, y: (y + 0.5) * gap, angle, strength });
  }
  return edges;
}

/** Sobel's slopes, of whichever of red, green and blue is steepest. */
function slopesOf(
  colours: Float32Array,
  width: number,
  height: number,
): Record<'strengths' | 'across' | 'down', Float32Array> {
  const strengths = new Float32Array(width * height);
  const across = new Float32Array(width * height);
  const down = new Float32Array(width * height);
  const line = width * 3;
  const step = (at: number, over: number): number =>
    (colours[at + over] ?? 0) - (colours[at - over] ?? 0);
  for (let y = 1; y < height - 1; y++) {
    for (let cell = y * width + 1; cell < (y + 1) * width - 1; cell++) {
      for (let at = cell * 3; at < cell * 3 + 3; at++) {
        const dx = (step(at - line, 3) + 2 * step(at, 3) + step(at + line, 3)) / 4;
        const dy = (step(at - 3, line) + 2 * step(at, line) + step(at + 3, line)) / 4;
        const strength = Math.sqrt(dx * dx + dy * dy);
        if (strength <= (strengths[cell] ?? 0)) continue;
        strengths[cell] = strength;
        across[cell] = dx;
        down[cell] = dy;
      }
    }
  }
  return { strengths, across, down };
}
