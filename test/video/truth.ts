// What really happens in a video.
import type { Dice } from '../../electron/core/game/dice.ts';
import type { Tiles } from '../../electron/core/game/tiles.ts';
import { focalLength, HD, project } from './camera.ts';
import type { Landing } from './dice.ts';
import { limbsOf } from './hand.ts';
import { tileBlock } from './render/solids.ts';
import { clamp, cornersOf, mix } from './space.ts';
import type { Stage } from './stage.ts';

export interface TrueRoll {
  readonly dice: Dice;
  readonly landing: Landing;
  /** False if a die is cocked or out of the tray. */
  readonly counts: boolean;
  /** The tiles that were open when it was thrown. */
  readonly open: Tiles;
  readonly thrownMs: number;
  readonly stoppedMs: number;
}

export interface TrueFlip {
  readonly tile: number;
  readonly isShut: boolean;
  /** The tiles that are open after it. */
  readonly open: Tiles;
  readonly startedMs: number;
  /** When the tile had stopped, and no part of a hand was in front of it. */
  readonly uncoveredMs: number;
}

export interface Mark {
  readonly name: string;
  readonly atMs: number;
}

export function isCovered(stage: Stage, tile: number, atMs: number): boolean {
  const hand = stage.hand.at(atMs);
  if (!hand) return false;
  const camera = stage.camera.at(atMs);
  const { centre, axes, half } = tileBlock(stage.box, tile, stage.tiles[tile - 1]!.at(atMs));
  const points = [centre, ...cornersOf(centre, axes, half)].map((point) =>
    project(camera, HD, point),
  );
  return limbsOf(hand).some(({ from, to, fromRadius, toRadius }) => {
    const [a, b] = [project(camera, HD, from), project(camera, HD, to)];
    if (Math.min(a.depth, b.depth) <= 0) return false;
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    return points.some(({ x, y }) => {
      const share = clamp(((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy));
      const radius = focalLength(HD) * mix(fromRadius / a.depth, toRadius / b.depth, share);
      return Math.hypot(x - a.x - share * dx, y - a.y - share * dy) < radius;
    });
  });
}

/** Infinity if the video ends first. */
export function uncoveredAt(stage: Stage, tile: number, fromMs: number, endMs: number): number {
  for (let atMs = fromMs; atMs <= endMs; atMs += 10) if (!isCovered(stage, tile, atMs)) return atMs;
  return Infinity;
}
