import type { Corners, Picture, Point } from '../picture.ts';

/** Its place is the middle of its top face. */
export interface FoundDie extends Point {
  /** The likeliest, even when it is not sure. */
  readonly face: number;
  readonly sure: boolean;
  /** The length of an edge, in pixels. */
  readonly size: number;
  /**
   * Where the top face points, across and down the picture. Its length is the sine of the angle
   * between that and the line to the camera, so it is nought for a flat die seen from overhead.
   */
  readonly lean: Point;
}

/** What a set-up knows. It makes reading quicker, and surer. */
export interface DiceSearch {
  /** The smallest rectangle that holds it, and lies along its first side, is searched. */
  readonly area?: Corners;
  /** The `size` of the dice, to within a quarter. */
  readonly size?: number;
  /** The `lean` that a flat die has at a place. It tells the top face from a side at a low angle. */
  readonly leanAt?: (place: Point) => Point;
  /** In place of a search: each of these is given back, and stays sure if it is the same from either side. */
  readonly confirm?: readonly FoundDie[];
}

export type ReadDice = (picture: Picture, search?: DiceSearch) => Promise<FoundDie[]>;
