import { useIntervalFn } from '@vueuse/core';
import { computed, shallowRef, type Ref } from 'vue';
import type { Replay } from '../../electron/api/records-view.ts';
import { useKeys, useLetterKey } from '../app/use-keys.ts';

export interface Playback {
  readonly step: Readonly<Ref<number>>;
  readonly playing: Readonly<Ref<boolean>>;
  /** Stops playing, too. */
  readonly goTo: (step: number) => void;
  readonly toggle: () => void;
  readonly skipTurn: (by: -1 | 1) => void;
  /** After the last, the first. */
  readonly nextIncident: () => void;
}

const STEP_MS = 900;

/** Opens on the last step, since most people come for the final scores. */
export function usePlayback(replay: () => Replay): Playback {
  const wanted = shallowRef(Infinity);
  const step = computed(() => Math.min(Math.max(wanted.value, 0), replay().lastStep));
  const atEnd = (): boolean => step.value === replay().lastStep;

  const timer = useIntervalFn(advance, STEP_MS, { immediate: false });

  function advance(): void {
    wanted.value = step.value + 1;
    if (atEnd()) timer.pause();
  }

  function goTo(target: number): void {
    timer.pause();
    wanted.value = target;
  }

  function toggle(): void {
    if (timer.isActive.value) {
      timer.pause();
      return;
    }
    if (atEnd()) wanted.value = 0;
    timer.resume();
  }

  function skipTurn(by: -1 | 1): void {
    const { turnEnds } = replay();
    if (by < 0) goTo(turnEnds.findLast((end) => end < step.value) ?? 0);
    else goTo(turnEnds.find((end) => end > step.value) ?? Infinity);
  }

  function nextIncident(): void {
    const { incidents } = replay();
    goTo(incidents.find((incident) => incident > step.value) ?? incidents[0] ?? step.value);
  }

  const keys: Partial<Record<string, () => void>> = {
    ArrowLeft: () => goTo(step.value - 1),
    ArrowRight: () => goTo(step.value + 1),
    PageUp: () => skipTurn(-1),
    PageDown: () => skipTurn(1),
    Home: () => goTo(0),
    End: () => goTo(Infinity),
    ' ': toggle,
  };
  useLetterKey('n', nextIncident);
  useKeys(({ key, ctrlKey, metaKey }) => {
    const action = ctrlKey || metaKey ? undefined : keys[key];
    action?.();
    return action !== undefined;
  });

  return { step, playing: timer.isActive, goTo, toggle, skipTurn, nextIncident };
}
