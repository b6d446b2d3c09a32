import { MAX_RECORDING_BYTES, parseRecording } from '../../vision/recording/recording.ts';
import { replayRecording, type ReplayedFrame } from '../../vision/recording/replay.ts';
import { Refusal } from '../core/game/refusal.ts';
import { readChosenFile } from '../features/common/chosen-file.ts';
import { openReader } from './read-dice/open-reader.ts';
import { decodePhotograph } from './read-dice/photograph.ts';

export async function printRecording(path: string): Promise<void> {
  try {
    const file = new Uint8Array(await readChosenFile(path, MAX_RECORDING_BYTES));
    const { same, conclusion } = await replayRecording(
      parseRecording(file),
      await openReader(),
      (jpeg) => decodePhotograph(Buffer.from(jpeg)),
      printFrame,
    );
    console.log(conclusion);
    if (!same) process.exitCode = 1;
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${path}: ${error.message}`) : error;
  }
}

function printFrame({ atMs, happened }: ReplayedFrame): void {
  for (const text of happened) console.log(`${(atMs / 1000).toFixed(1).padStart(6)} s  ${text}`);
}
