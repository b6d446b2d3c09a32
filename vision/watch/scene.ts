// Sorts what has changed in the picture into hands and things of about the size of a die.
import type { Picture, Point } from '../picture.ts';
import { Background } from './background.ts';
import { Cells, countMarked } from './cells.ts';
import { carrier, grown, type Size } from './geometry.ts';
import { clamp } from './numbers.ts';
import type { Corners } from './sight.ts';

export interface Thing extends Point {
  readonly movedAt: number;
  /** No hand is touching it. */
  readonly isFree: boolean;
}

/** Areas, in faces of a die. Two dice that touch, with their sides and blur, make about six. */
const SMALLEST_THING = 0.35;
const SMALLEST_HAND = 10;
/** A thing that has lain this long joins the background, and so does a hand, or what looked like one. */
const THING_REST_MS = 300;
const HAND_REST_MS = 1200;
const CELLS_TO_A_DIE = 4.5;
const MOST_CELLS = 30_000;

export class Scene {
  readonly cells: Cells;
  readonly background: Background;
  /** The cells that a hand or an arm is on. */
  readonly hand: Uint8Array;
  things: readonly Thing[] = [];
  /** When anything last moved on or beside the box, and in the tray. */
  stirredAt = -Infinity;
  trayStirredAt = -Infinity;
  /** Whether enough of a hand is over the tray to hide a die, moving or at rest. */
  handInTray = false;
  restingHandInTray = false;
  /** When an arm last reached over the box from the edge of the picture. */
  armAt = -Infinity;
  readonly #dieSide: number;
  readonly #onTiles: Uint8Array;
  readonly #solid: Uint8Array;
  readonly #queue: Int32Array;
  #corners: Corners;
  #nearBox: number[] = [];
  #tray: number[] = [];

  constructor(picture: Size, dieSize: number, corners: Corners, tiles: readonly Corners[]) {
    const finest = Math.ceil(Math.sqrt((picture.width * picture.height) / MOST_CELLS));
    const side = Math.round(clamp(dieSize / CELLS_TO_A_DIE, Math.max(2, finest), 4 * finest));
    this.cells = new Cells(picture, side);
    this.#dieSide = dieSize / side;
    this.background = new Background(this.cells, this.#dieSide);
    this.hand = new Uint8Array(this.cells.count);
    this.#onTiles = new Uint8Array(this.cells.count);
    this.#solid = new Uint8Array(this.cells.count);
    this.#queue = new Int32Array(this.cells.count);
    this.#corners = corners;
    this.#lay(corners, tiles);
  }

  see(picture: Picture, atMs: number): void {
    const { background } = this;
    background.see(picture, atMs, this.#nearBox);
    const face = this.#dieSide ** 2;
    if (countMarked(this.#nearBox, background.moved) >= face / 4) this.stirredAt = atMs;
    if (countMarked(this.#tray, background.moved) >= face / 4) this.trayStirredAt = atMs;
    this.#findBlobs(atMs);
    this.#absorb(atMs);
    this.handInTray = countMarked(this.#tray, this.hand) >= 2 * face;
    this.restingHandInTray = countMarked(this.#tray, background.doubtful) >= 4 * face;
  }

  /** Follows a knock. */
  moveTo(corners: Corners, tiles: readonly Corners[]): void {
    this.background.carry(this.cells.within(corners), carrier(corners, this.#corners));
    this.#corners = corners;
    this.#lay(corners, tiles);
  }

  #lay(corners: Corners, tiles: readonly Corners[]): void {
    this.#onTiles.fill(0);
    for (const tile of tiles) {
      for (const cell of this.cells.within(grown(tile, 0.1))) this.#onTiles[cell] = 1;
    }
    this.#nearBox = this.cells.within(grown(corners, 0.08));
    this.#tray = this.cells.within(corners).filter((cell) => !this.#onTiles[cell]);
  }

  #findBlobs(atMs: number): void {
    const { width, count } = this.cells;
    const { changed } = this.background;
    const solid = this.#solid.fill(0);
    this.hand.fill(0);
    // Specks and thin lines are noise, or an edge that has shifted by a pixel.
    for (let cell = width + 1; cell < count - width - 1; cell++) {
      if (!changed[cell]) continue;
      let near = 0;
      for (let row = cell - width; row <= cell + width; row += width) {
        near += (changed[row - 1] ?? 0) + (changed[row] ?? 0) + (changed[row + 1] ?? 0);
      }
      if (near >= 4) solid[cell] = 1;
    }
    const small: Omit<Thing, 'isFree'>[] = [];
    for (let cell = solid.indexOf(1); cell >= 0; cell = solid.indexOf(1, cell)) {
      const thing = this.#sortBlob(this.#flood(cell), atMs);
      if (thing) small.push(thing);
    }
    if (small.length === 0 && this.things.length === 0) return;
    const reach = 1.3 * this.#dieSide * this.cells.side;
    this.things = small.map((thing) => ({
      ...thing,
      isFree: countMarked(this.cells.around(thing, 0, reach), this.hand) === 0,
    }));
  }

  /** The solid cells that are joined to this one, which are then solid no more. */
  #flood(first: number): Int32Array {
    const [solid, queue, { width }] = [this.#solid, this.#queue, this.cells];
    let end = 0;
    queue[end++] = first;
    solid[first] = 0;
    for (let next = 0; next < end; next++) {
      const middle = queue[next] ?? 0;
      for (let row = middle - width; row <= middle + width; row += width) {
        for (let cell = row - 1; cell <= row + 1; cell++) {
          if (!solid[cell]) continue;
          solid[cell] = 0;
          queue[end++] = cell;
        }
      }
    }
    return queue.subarray(0, end);
  }

  #sortBlob(blob: Int32Array, atMs: number): Omit<Thing, 'isFree'> | null {
    const { width, height, side } = this.cells;
    let [area, columns, rows, atEdge] = [0, 0, 0, false];
    let [movedAt, movedBefore] = [-Infinity, -Infinity];
    for (const cell of blob) {
      const column = cell % width;
      const row = (cell - column) / width;
      atEdge ||= column < 2 || row < 2 || column >= width - 2 || row >= height - 2;
      // Flipped tiles are a change too, and must not add up to a hand.
      if (this.#onTiles[cell]) continue;
      area++;
      columns += column;
      rows += row;
      const at = this.background.movedAt[cell] ?? 0;
      movedBefore = Math.max(movedBefore, Math.min(at, movedAt));
      movedAt = Math.max(movedAt, at);
    }
    const faces = area / this.#dieSide ** 2;
    if (faces >= SMALLEST_HAND || (atEdge && faces >= SMALLEST_HAND / 3)) {
      for (const cell of blob) this.hand[cell] = 1;
      if (atEdge && countMarked(this.#tray, this.hand) > 0) this.armAt = atMs;
      return null;
    }
    if (faces < SMALLEST_THING) return null;
    // One cell that flickers is not motion.
    return {
      x: (columns / area + 0.5) * side,
      y: (rows / area + 0.5) * side,
      movedAt: movedBefore,
    };
  }

  #absorb(atMs: number): void {
    const { background, hand } = this;
    const { changed, movedAt } = background;
    for (let cell = changed.indexOf(1); cell >= 0; cell = changed.indexOf(1, cell + 1)) {
      const isHand = hand[cell] === 1;
      const restMs = isHand ? HAND_REST_MS : THING_REST_MS;
      if (atMs - (movedAt[cell] ?? 0) >= restMs) background.absorb(cell, isHand);
    }
  }
}
