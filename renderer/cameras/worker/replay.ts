import { BadRecording, parseRecording } from '../../../vision/recording/recording.ts';
import { replayRecording } from '../../../vision/recording/replay.ts';
import { openReader } from './dice-reader.ts';
import { report } from './page.ts';

export async function replay(file: Uint8Array<ArrayBuffer>): Promise<void> {
  try {
    const recording = parseRecording(file);
    report({ type: 'replaying', pictures: recording.frames.map(({ jpeg }) => blobOf(jpeg)) });
    const comparison = await replayRecording(recording, await openReader(), decode, (frame) =>
      report({ type: 'replayed', frame }),
    );
    report({ type: 'compared', ...comparison });
  } catch (error) {
    if (!(error instanceof BadRecording)) throw error;
    report({ type: 'refused', message: error.message });
  }
}

function blobOf(jpeg: Uint8Array<ArrayBuffer>): Blob {
  return new Blob([jpeg], { type: 'image/jpeg' });
}

async function decode(jpeg: Uint8Array<ArrayBuffer>): Promise<ImageData> {
  const bitmap = await createImageBitmap(blobOf(jpeg));
  const { width, height } = bitmap;
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('There is no canvas to decode a picture on.');
  pen.drawImage(bitmap, 0, 0);
  bitmap.close();
  return pen.getImageData(0, 0, width, height);
}
