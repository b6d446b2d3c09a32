import { computed, shallowRef, watch, type Ref } from 'vue';
import type { ReplayFrame } from '../../../electron/api/records-view.ts';
import type { SheetView } from '../../../electron/api/table-view.ts';
import { call } from '../../app/bridge.ts';
import { keepUnchanged } from '../../app/keep-unchanged.ts';

interface Shown {
  readonly frame: Readonly<Ref<ReplayFrame | undefined>>;
  readonly sheet: Readonly<Ref<SheetView | undefined>>;
}

/** Asks for one frame at a time, so a dragged slider shows what it can and never builds a queue. */
export function useFrame(game: string, step: Readonly<Ref<number>>): Shown {
  const frame = shallowRef<ReplayFrame>();
  let asking = false;

  async function catchUp(): Promise<void> {
    if (asking) return;
    asking = true;
    try {
      let asked: number;
      do {
        asked = step.value;
        frame.value = await call('records.frame', { game, step: asked });
      } while (asked !== step.value);
    } finally {
      asking = false;
    }
  }
  watch(step, catchUp, { immediate: true });

  // Most steps change no score, and a sheet of 1,600 cells is slow to draw again.
  const sheet = computed<SheetView | undefined>((last) => keepUnchanged(last, frame.value?.sheet));
  return { frame, sheet };
}
