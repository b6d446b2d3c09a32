import { computed, shallowRef, watch, type Ref } from 'vue';
import type { Replay, ReplayFrame } from '../../../electron/api/records-view.ts';
import type { SheetView } from '../../../electron/api/table-view.ts';
import { call } from '../../app/bridge.ts';
import { keepUnchanged } from '../../app/keep-unchanged.ts';

interface Shown {
  readonly frame: Readonly<Ref<ReplayFrame | undefined>>;
  readonly sheet: Readonly<Ref<SheetView | undefined>>;
}

/** Asks for one frame at a time, so a dragged slider shows what it can and never builds a queue. */
export function useFrame(game: string, replay: () => Replay, step: Readonly<Ref<number>>): Shown {
  const frame = shallowRef<ReplayFrame>();
  let asking = false;
  let behind = false;

  async function catchUp(): Promise<void> {
    behind = true;
    if (asking) return;
    asking = true;
    try {
      while (behind) {
        behind = false;
        frame.value = await call('records.frame', { game, step: step.value });
      }
    } finally {
      asking = false;
    }
  }
  watch([step, replay], catchUp, { immediate: true });

  // Most steps change no score, and a sheet of 1,600 cells is slow to draw again.
  const sheet = computed<SheetView | undefined>((last) => keepUnchanged(last, frame.value?.sheet));
  return { frame, sheet };
}
