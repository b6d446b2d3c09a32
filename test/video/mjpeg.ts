// Files for Electron's fake camera: JPEGs one after another, which it plays at 30 a second.
import { appendFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Picture } from '../../vision/picture.ts';
import { launchElectron } from '../support/app.ts';
import { scratchFolder } from '../support/scratch.ts';
import type { Video } from './video.ts';

const PLAYED_FPS = 30;
const QUALITY = 82;
/** While nothing changes, this many frames are drawn and then repeated, so that the noise still moves. */
const STILL_FRAMES = 3;

export const fakeCameraSwitches = (file: string) => [
  '--use-fake-device-for-media-stream',
  `--use-file-for-fake-video-capture=${file}`,
];

function swapRedAndBlue({ data }: Picture): void {
  const pixels = new Int32Array(data.buffer);
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at]!;
    pixels[at] = (pixel & 0xff00ff00) | ((pixel & 255) << 16) | ((pixel >> 16) & 255);
  }
}

/** A video of 15 or 10 frames a second is quicker to make, and has each frame repeated. It needs a display. */
export async function writeMjpeg(
  file: string,
  video: Video,
  fromMs?: number,
  toMs?: number,
): Promise<void> {
  const repeats = PLAYED_FPS / video.fps;
  if (!Number.isInteger(repeats))
    throw new RangeError(`${video.fps} frames a second does not divide ${PLAYED_FPS}.`);
  const scratch = scratchFolder();
  const electron = await launchElectron([
    fileURLToPath(new URL('empty-main.mjs', import.meta.url)),
    `--user-data-dir=${scratch.path}`,
  ]);

  // Electron's encoder is many times quicker than any in JavaScript, and a file is the quickest way to it.
  async function encode(picture: Picture): Promise<Buffer> {
    const bitmap = scratch.file('bitmap');
    swapRedAndBlue(picture);
    writeFileSync(bitmap, picture.data);
    const jpeg = await electron.evaluate(
      ({ nativeImage }, { bitmap, size, quality }) =>
        nativeImage
          .createFromBitmap(process.getBuiltinModule('node:fs').readFileSync(bitmap), size)
          .toJPEG(quality)
          .toString('base64'),
      { bitmap, size: video.size, quality: QUALITY },
    );
    return Buffer.from(jpeg, 'base64');
  }

  try {
    writeFileSync(file, '');
    let picture: Picture | undefined;
    let still = { key: '', jpegs: [] as Buffer[], shown: 0 };
    for (const atMs of video.times(fromMs, toMs)) {
      const key = video.keyAt(atMs);
      if (key !== still.key) still = { key, jpegs: [], shown: 0 };
      const jpeg = (still.jpegs[still.shown++ % STILL_FRAMES] ??= await encode(
        (picture = video.pictureAt(atMs, picture)),
      ));
      for (let repeat = 0; repeat < repeats; repeat++) appendFileSync(file, jpeg);
    }
  } finally {
    await electron.close();
    scratch.remove();
  }
}
