import { shallowRef } from 'vue';
import type { OpenedRecording } from '../../electron/api/camera-calls.ts';
import { call } from '../app/bridge.ts';
import { onwardFromHere } from '../app/router.ts';

/** The recording on show. It is large, so its screen lets go of it on leaving. */
export const openedRecording = shallowRef<OpenedRecording | null>(null);

export async function openRecording(): Promise<void> {
  const goOn = onwardFromHere();
  const opened = await call('recording.open');
  if (!opened) return;
  openedRecording.value = opened;
  if (!(await goOn({ path: '/boxes/recording', force: true }))) openedRecording.value = null;
}
