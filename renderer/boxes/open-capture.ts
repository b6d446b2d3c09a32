import { shallowRef } from 'vue';
import type { ReplayedCapture } from '../../electron/api/box-views.ts';
import { call } from '../app/bridge.ts';
import { onwardFromHere } from '../app/router.ts';

/** The capture on show. It is large, so its screen lets go of it on leaving. */
export const openedCapture = shallowRef<ReplayedCapture | null>(null);

export async function openCapture(): Promise<void> {
  const goOn = onwardFromHere();
  const json = await call('capture.replay');
  if (json === null) return;
  openedCapture.value = JSON.parse(json) as ReplayedCapture;
  if (!(await goOn({ path: '/boxes/replay', force: true }))) openedCapture.value = null;
}
