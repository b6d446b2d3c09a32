import type { Picture, Point } from '../../vision/picture.ts';
import { rimOf } from './boxes.ts';
import { HD, project, type Size } from './camera.ts';
import { faceUp } from './dice.ts';
import { Renderer } from './render/renderer.ts';
import { add, UP } from './space.ts';
import type { Stage } from './stage.ts';

export interface Frame {
  readonly picture: Picture;
  readonly atMs: number;
}

export interface Format extends Partial<Size> {
  readonly fps?: number;
}

/** A stage as a camera of one size sees it. A frame depends on its time alone, but is quickest after the one before. */
export class Video {
  readonly size: Size;
  readonly fps: number;
  readonly durationMs: number;
  readonly #stage: Stage;
  readonly #renderer: Renderer;

  constructor(
    stage: Stage,
    durationMs: number,
    { width = HD.width, height = HD.height, fps = 30 }: Format,
  ) {
    this.size = { width, height };
    this.fps = fps;
    this.durationMs = durationMs;
    this.#stage = stage;
    this.#renderer = new Renderer(stage.box, this.size);
  }

  pictureAt(atMs: number): Picture {
    const stage = this.#stage;
    return this.#renderer.draw(
      (ms) => stage.momentAt(ms),
      atMs,
      stage.exposureAt(atMs),
      Math.round(atMs * 8),
    );
  }

  /** From `fromMs`, up to but not including `toMs`. */
  *frames(fromMs = 0, toMs = this.durationMs): Generator<Frame> {
    for (
      let frame = Math.ceil((fromMs * this.fps) / 1000);
      (frame * 1000) / this.fps < toMs;
      frame++
    ) {
      const atMs = (frame * 1000) / this.fps;
      yield { picture: this.pictureAt(atMs), atMs };
    }
  }

  /** The rim's outer corners: behind tile 1, behind the highest tile, and on round. */
  cornersAt(atMs: number): Point[] {
    return rimOf(this.#stage.box).map((corner) => {
      const { x, y } = project(this.#stage.camera.at(atMs), this.size, corner);
      return { x, y };
    });
  }

  /** Each die's uppermost face, the middle of its top, and the length of an edge in pixels. Some may be under a hand. */
  diceAt(atMs: number): (Point & { face: number; size: number })[] {
    const { camera, dice } = this.#stage.momentAt(atMs);
    const edge = this.#stage.box.dice.size;
    return dice
      .filter((die) => die !== null)
      .map((die) => {
        const top = add(die.centre, UP, edge / 2);
        const { x, y } = project(camera, this.size, top);
        return {
          x,
          y,
          face: faceUp(die),
          size: project(camera, this.size, add(top, camera.axes[0], edge)).x - x,
        };
      });
  }
}
