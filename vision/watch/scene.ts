// Sorts what has changed in the picture into hands and things of about the size of a die.
import { carrier, grown, type Size } from '../geometry.ts';
import { clamp } from '../numbers.ts';
import type { Corners, Picture, Point } from '../picture.ts';
import { Background } from './background.ts';
import { Blobs } from './blobs.ts';
import { Cells, countMarked } from './cells.ts';

export interface Thing extends Point {
  readonly movedAt: number;
  /** No hand is touching it. */
  readonly isFree: boolean;
  /** Nor is any shade, which a finger may be part of. */
  readonly isAlone: boolean;
}

type Place = Omit<Thing, 'isFree' | 'isAlone'>;

/** Areas, in faces of a die. Two dice that touch, with their sides and blur, make about six. */
const SMALLEST_THING = 0.35;
const SMALLEST_HAND = 10;
const SMALLEST_SHADE = 14;
/** A thing that has lain this long joins the background, and so does a hand, or what looked like one. A hand is given twice as long while anything stirs. */
const THING_REST_MS = 300;
const HAND_REST_MS = 1200;
const CELLS_TO_A_DIE = 4.5;
const MOST_CELLS = 30_000;

export class Scene {
  readonly cells: Cells;
  readonly background: Background;
  /** The cells that a hand or an arm is on. */
  readonly hand: Uint8Array;
  /** Those that a hand or a shadow is on. Skin on wood cannot be told from a shadow. */
  readonly shade: Uint8Array;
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
  readonly #blobs: Blobs;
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
    this.shade = new Uint8Array(this.cells.count);
    this.#blobs = new Blobs(this.cells.width, this.cells.count);
    this.#corners = corners;
    this.#lay(corners, tiles);
  }

  see(picture: Picture, atMs: number): void {
    const { background } = this;
    const restMs = atMs - this.stirredAt < 2 * THING_REST_MS ? 2 * HAND_REST_MS : HAND_REST_MS;
    background.see(picture, atMs, this.#nearBox, restMs);
    const face = this.#dieSide ** 2;
    if (countMarked(this.#nearBox, background.moved) >= face / 4) this.stirredAt = atMs;
    if (countMarked(this.#tray, background.moved) >= face / 4) this.trayStirredAt = atMs;
    this.#findBlobs(atMs);
    this.#absorb(atMs, restMs);
    this.handInTray =
      countMarked(this.#tray, this.hand) >= 2 * face ||
      (atMs - this.stirredAt < THING_REST_MS && countMarked(this.#tray, this.shade) >= 4 * face);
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
    const { changed, veiled } = this.background;
    const small: Place[] = [];
    this.hand.fill(0);
    this.#blobs.each(changed, (blob) => {
      const thing = this.#sortBlob(blob, atMs);
      if (thing) small.push(thing);
    });
    this.shade.set(this.hand);
    this.#blobs.each(veiled, (blob) => {
      let area = 0;
      for (const cell of blob) if (!this.#onTiles[cell]) area++;
      if (area >= SMALLEST_SHADE * this.#dieSide ** 2)
        for (const cell of blob) this.shade[cell] = 1;
    });
    if (small.length === 0 && this.things.length === 0) return;
    this.things = small.map((thing) => {
      const round = this.cells.around(thing, 0, 1.3 * this.#dieSide * this.cells.side);
      const isClearOf = (marks: Uint8Array): boolean => countMarked(round, marks) === 0;
      return { ...thing, isFree: isClearOf(this.hand), isAlone: isClearOf(this.shade) };
    });
  }

  #sortBlob(blob: Int32Array, atMs: number): Place | null {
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

  #absorb(atMs: number, handRestMs: number): void {
    const { background, hand, shade } = this;
    const { changed, steadySince } = background;
    for (let cell = changed.indexOf(1); cell >= 0; cell = changed.indexOf(1, cell + 1)) {
      const restMs = shade[cell] ? handRestMs : THING_REST_MS;
      if (atMs - (steadySince[cell] ?? 0) >= restMs) background.absorb(cell, hand[cell] === 1);
    }
  }
}
