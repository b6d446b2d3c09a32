import type { Frames } from './messages.ts';
import { report } from './page.ts';

const STALLED_MS = 5000;

export interface TimedPicture {
  /** Its bytes are used again for the next one. */
  readonly picture: ImageData;
  readonly atMs: number;
}

/** Frames that come while the last is being worked on are dropped, and so are those not `wanted`. */
export async function* picturesOf(
  frames: Frames,
  wanted: (atMs: number) => boolean,
): AsyncGenerator<TimedPicture> {
  const reader = frames.getReader();
  let picture = new ImageData(1, 1);
  let lastMs = -Infinity;
  let shiftMs = 0;
  for (;;) {
    const stall = setTimeout(() => report({ type: 'stalled' }), STALLED_MS);
    const { value: frame } = await reader.read();
    // The page hears of an unplugging from the track. If it does not, the timer tells it.
    if (!frame) return;
    clearTimeout(stall);
    const stampMs = frame.timestamp / 1000;
    // A driver may restart its clock, and all that watches takes time to run forwards.
    if (stampMs + shiftMs < lastMs) shiftMs = lastMs - stampMs;
    const atMs = (lastMs = stampMs + shiftMs);
    const isWanted = wanted(atMs);
    try {
      if (isWanted) picture = await copy(frame, picture);
    } finally {
      frame.close();
    }
    if (isWanted) yield { picture, atMs };
  }
}

async function copy(frame: VideoFrame, spare: ImageData): Promise<ImageData> {
  const { width = frame.codedWidth, height = frame.codedHeight } = frame.visibleRect ?? {};
  const fits = spare.width === width && spare.height === height;
  const picture = fits ? spare : new ImageData(width, height);
  await frame.copyTo(picture.data, { format: 'RGBA' });
  return picture;
}
