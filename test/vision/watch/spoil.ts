// What a pub and a cheap webcam do to a picture.
import { boundsOf, distance } from '../../../vision/geometry.ts';
import type { Corners, Picture } from '../../../vision/picture.ts';

export type Spoil = (picture: Picture, atMs: number) => void;

/** A mains lamp and a rolling shutter make bands that drift down the picture. */
export const flicker: Spoil = ({ data, width, height }, atMs) => {
  for (let y = 0; y < height; y++) {
    const gain = 1 + 0.12 * Math.sin(2 * Math.PI * ((3.3 * y) / height + (1.3 * atMs) / 1000));
    for (let at = y * width * 4; at < (y + 1) * width * 4; at++) {
      data[at] = Math.min(255, data[at]! * gain);
    }
  }
};

/** The row, which must run across the picture, has slid to the right by this share of a tile. */
export function slidTiles(places: readonly Corners[], share: number): Spoil {
  const by = Math.round(share * distance(places[0]![0], places[0]![1]));
  return (picture) => {
    const { x, y, width, height } = boundsOf(places.flat(), 0, picture);
    for (let row = Math.round(y); row < y + height; row++) {
      const from = (row * picture.width + Math.round(x)) * 4;
      picture.data.copyWithin(from + by * 4, from, from + Math.round(width) * 4);
    }
  };
}

/** A plain grey scrap lies on one tile. */
export function coveredTile(place: Corners): Spoil {
  return (picture) => {
    const { x, y, width, height } = boundsOf(place, 0, picture);
    for (let row = y; row < y + height; row++) {
      const from = (row * picture.width + x) * 4;
      picture.data.fill(150, from, from + width * 4);
    }
  };
}
