import { shallowReactive, shallowRef, watch, type Ref } from 'vue';
import type { Comparison, ReplayedFrame } from '../../vision/recording/replay.ts';
import { explainError } from '../app/notices.ts';
import { startWorker } from './capture/camera-worker.ts';
import { openedRecording } from './open-recording.ts';

interface Replay {
  readonly pictures: Readonly<Ref<readonly Blob[]>>;
  /** They grow as the worker gets through the pictures. */
  readonly frames: readonly ReplayedFrame[];
  readonly outcome: Readonly<Ref<Comparison | null>>;
}

/** Has a worker watch the opened recording again. */
export function useReplay(): Replay {
  const pictures = shallowRef<readonly Blob[]>([]);
  const frames = shallowReactive<ReplayedFrame[]>([]);
  const outcome = shallowRef<Comparison | null>(null);
  const fail = (conclusion: string): void => void (outcome.value = { same: false, conclusion });

  watch(
    openedRecording,
    (opened, _before, onCleanup) => {
      pictures.value = [];
      frames.length = 0;
      outcome.value = null;
      if (!opened) return;
      const leaving = new AbortController();
      onCleanup(() => leaving.abort());
      startWorker({ type: 'replay', file: opened.file }, leaving.signal, (report) => {
        if (report.type === 'replaying') pictures.value = report.pictures;
        if (report.type === 'replayed') frames.push(report.frame);
        if (report.type === 'compared') outcome.value = report;
        if (report.type === 'refused') fail(report.message);
        if (report.type === 'failed') fail(explainError(report.error));
      });
    },
    { immediate: true },
  );
  return { pictures, frames, outcome };
}
