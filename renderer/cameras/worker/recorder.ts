import { RECORDED_SECONDS } from '../../../electron/api/camera-views.ts';
import { makeRecording, type RecordedFrame } from '../../../vision/recording/recording.ts';
import type { CameraSetUp } from '../../../vision/watch/camera-set-up.ts';
import { toJpeg } from './crops.ts';
import type { TimedPicture } from './frames.ts';

/** Every second frame of a camera that gives 30 a second. */
const GAP_MS = 55;

/** Keeps the latest pictures in memory, from when the user asks for it. */
export class Recorder {
  #frames: (RecordedFrame & { readonly busy: boolean })[] = [];
  #rolls: string[] = [];

  noteRoll(words: string): void {
    this.#rolls.push(words);
  }

  async add({ picture, atMs }: TimedPicture, busy: boolean): Promise<void> {
    const last = this.#frames.at(-1);
    if (last && atMs - last.atMs < GAP_MS) return;
    const blob = await toJpeg(await createImageBitmap(picture));
    const jpeg = new Uint8Array(await blob.arrayBuffer());
    const kept = this.#frames.filter((frame) => atMs - frame.atMs < RECORDED_SECONDS * 1000);
    this.#frames = [...kept, { atMs, jpeg, busy, rolls: this.#rolls.splice(0) }];
  }

  /** It begins at a still moment if there is one, since half a throw is no roll in a replay. */
  file(setUp: CameraSetUp): Blob | null {
    const still = this.#frames.findIndex(({ busy }) => !busy);
    const early = still > 0 && still < this.#frames.length / 3;
    const frames = this.#frames.slice(early ? still : 0);
    return frames.length > 0 ? makeRecording({ setUp, frames }) : null;
  }
}
