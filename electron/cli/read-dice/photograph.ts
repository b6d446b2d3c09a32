import jpegDecoder from '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm?asset';
import decodeJpeg, { init as startJpegDecoder } from '@jsquash/jpeg/decode.js';
import { imageSize } from 'image-size';
import { readFile } from 'node:fs/promises';
import { PNG } from 'pngjs';
import type { Picture } from '../../../vision/picture.ts';
import { Refusal } from '../../core/game/refusal.ts';
import { readChosenFile } from '../../features/common/chosen-file.ts';

const MAX_MEGABYTES = 100;
const MAX_MEGAPIXELS = 110;
const OTHER_KIND = 'It is not a JPEG or PNG picture. Save it as one of those.';
const DAMAGED = 'The picture is damaged or cut short.';

/** As a viewer shows it: a JPEG is turned upright by its EXIF tag. */
export async function readPhotograph(path: string): Promise<Picture> {
  const bytes = await readChosenFile(path, MAX_MEGABYTES * 1e6);
  if (bytes.length > MAX_MEGABYTES * 1e6) throw new Refusal(`It is over ${MAX_MEGABYTES} MB.`);
  return decodePhotograph(bytes);
}

export async function decodePhotograph(bytes: Buffer): Promise<Picture> {
  const { type, width, height } = headerOf(bytes);
  if (type !== 'jpg' && type !== 'png') throw new Refusal(OTHER_KIND);
  if (width * height > MAX_MEGAPIXELS * 1e6) {
    throw new Refusal(`It has more than ${MAX_MEGAPIXELS} million pixels. Save a smaller copy.`);
  }
  return type === 'png' ? readPng(bytes) : readJpeg(bytes);
}

function readPng(bytes: Buffer): Picture {
  try {
    return PNG.sync.read(bytes);
  } catch {
    throw new Refusal(DAMAGED);
  }
}

function headerOf(bytes: Buffer): ReturnType<typeof imageSize> {
  try {
    return imageSize(bytes);
  } catch (error) {
    throw new Refusal(String(error).includes('unsupported file type') ? OTHER_KIND : DAMAGED);
  }
}

async function readJpeg(bytes: Buffer): Promise<Picture> {
  const warnings: string[] = [];
  // A decoder that has failed cannot be used again, so each picture gets its own.
  await startJpegDecoder({
    wasmBinary: await readFile(jpegDecoder),
    printErr: (warning: string) => warnings.push(warning),
  });
  const hasWarned = (words: RegExp): boolean => warnings.some((warning) => words.test(warning));
  const decoding = decodeJpeg(new Uint8Array(bytes).buffer, { preserveOrientation: true });
  const picture = (await decoding.catch(() => null)) as Picture | null;
  if (hasWarned(/color conversion/)) throw new Refusal('It is in CMYK, for print. Save it as RGB.');
  // It fills in what is missing with grey, and the dice there would be left out unsaid.
  if (!picture || hasWarned(/premature end/i)) throw new Refusal(DAMAGED);
  return picture;
}
