import type { FoundDie } from '../../../vision/dice/found-die.ts';
import type { Area } from '../../../vision/picture.ts';
import { sourceOf, type Upright } from '../../../vision/upright.ts';

/** Fills what lies outside the camera's picture. */
const SLATE = '#0a1813';
/** In edges of the die, which leaves room for its side faces. */
const DIE_CROP = 2.1;
const JPEG = { type: 'image/jpeg', quality: 0.88 };

/** At most `widest` pixels across. It is shrunk before it is turned, which is far quicker. */
export async function cropUpright(
  picture: ImageData,
  view: Upright,
  widest: number,
): Promise<ImageBitmap> {
  const { area, angle } = view;
  const scale = Math.min(widest / area.width, 1);
  const { x, y, width, height } = sourceOf(view);
  const source = {
    x: Math.round(x),
    y: Math.round(y),
    width: Math.ceil(width),
    height: Math.ceil(height),
  };
  const shrunk = await crop(picture, source, Math.ceil(source.width * scale));
  const canvas = new OffscreenCanvas(Math.ceil(area.width * scale), Math.ceil(area.height * scale));
  const context = canvas.getContext('2d', { alpha: false, willReadFrequently: true });
  if (!context) return shrunk;
  context.fillStyle = SLATE;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(scale, scale);
  context.translate(-area.x, -area.y);
  context.rotate(angle);
  context.drawImage(shrunk, source.x, source.y, source.width, source.height);
  shrunk.close();
  return canvas.transferToImageBitmap();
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
