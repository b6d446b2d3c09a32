import type { FoundDie } from '../../../vision/dice/found-die.ts';
import type { Area } from '../../../vision/picture.ts';
import type { Corners } from '../../../vision/watch/sight.ts';

const BOX_MARGIN = 1.1;
const SHAPE = 1.45;
/** In edges of the die, which leaves room for its side faces. */
const DIE_CROP = 2.1;
const JPEG = { type: 'image/jpeg', quality: 0.88 };

/** The box with a margin, widened to the shape of the frames on screen as far as the picture allows. */
export function areaOfBox(corners: Corners, picture: ImageData): Area {
  const [across, down] = [spanOf(corners, 'x'), spanOf(corners, 'y')];
  const wanted = Math.max(across.length, down.length * SHAPE) * BOX_MARGIN;
  const [x, width] = within(across.middle, wanted, picture.width);
  const [y, height] = within(down.middle, wanted / SHAPE, picture.height);
  return { x, y, width, height };
}

function spanOf(corners: Corners, axis: 'x' | 'y'): { middle: number; length: number } {
  const values = corners.map((corner) => corner[axis]);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return { middle: (low + high) / 2, length: high - low };
}

function within(middle: number, wanted: number, limit: number): [start: number, length: number] {
  const length = Math.min(Math.ceil(wanted), limit);
  return [Math.round(Math.min(Math.max(middle - length / 2, 0), limit - length)), length];
}

export function areaOfDie({ x, y, size }: FoundDie): Area {
  const side = Math.ceil(size * DIE_CROP);
  return { x: Math.round(x - side / 2), y: Math.round(y - side / 2), width: side, height: side };
}

export function crop(picture: ImageData, area: Area, width: number): Promise<ImageBitmap> {
  return createImageBitmap(picture, area.x, area.y, area.width, area.height, {
    resizeWidth: width,
    resizeHeight: Math.ceil((width * area.height) / area.width),
    resizeQuality: width > area.width ? 'high' : 'low',
  });
}

/** Closes the bitmap. */
export function toJpeg(bitmap: ImageBitmap): Promise<Blob> {
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(bitmap);
  return canvas.convertToBlob(JPEG);
}
