import { toJpeg } from './crops.ts';
import type { TimedPicture } from './frames.ts';
import { report } from './page.ts';

/** Every second frame of a camera that gives 30 a second. */
const GAP_MS = 55;

/** Sends the page the pictures for a recording. */
export class Filming {
  #lastMs = -Infinity;
  #rolls: string[] = [];

  noteRoll(words: string): void {
    this.#rolls.push(words);
  }

  async add({ picture, atMs }: TimedPicture, busy: boolean): Promise<void> {
    if (atMs - this.#lastMs < GAP_MS) return;
    this.#lastMs = atMs;
    const blob = await toJpeg(await createImageBitmap(picture));
    const jpeg = new Uint8Array(await blob.arrayBuffer());
    report({ type: 'filmed', frame: { atMs, jpeg, busy, rolls: this.#rolls.splice(0) } }, [
      jpeg.buffer,
    ]);
  }
}
