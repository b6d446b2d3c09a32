/** Rows of red, green, blue and alpha bytes, with no padding. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** In pixels, from the top left corner of the picture. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Clockwise, as the picture shows them. */
export type Corners = readonly [Point, Point, Point, Point];

export interface Area extends Point {
  readonly width: number;
  readonly height: number;
}
