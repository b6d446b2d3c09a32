import { expect, test } from 'vitest';
import { Recorder } from '../../../vision/recording/recorder.ts';
import { parseRecording } from '../../../vision/recording/recording.ts';
import { setUpOf } from '../../features/cameras/pretend-set-up.ts';

test('the latest pictures are kept through a break, and their times run forwards', async () => {
  const recorder = new Recorder(setUpOf(9), 3000);
  expect(recorder.file()).toBeNull();
  const add = (run, atMs, byte) =>
    recorder.add({ atMs, jpeg: Uint8Array.of(byte), rolls: [], busy: false }, run);
  add('before', 50_000, 1);
  add('before', 52_000, 2);
  add('after', 0, 3);
  add('after', 100, 4);
  const { frames } = parseRecording(new Uint8Array(await recorder.file().arrayBuffer()));
  expect(frames.map(({ atMs, jpeg }) => [atMs, ...jpeg])).toEqual([
    [52_000, 2],
    [53_000, 3],
    [53_100, 4],
  ]);
});
