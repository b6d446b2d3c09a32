import { useDocumentVisibility } from '@vueuse/core';
import { watch } from 'vue';

/** Keeps the screen on while others play. A browser allows it only over https. */
export function useAwakeScreen(): void {
  if (!('wakeLock' in navigator)) return;
  // The lock is lost whenever the page is hidden, and is refused on a low battery.
  watch(
    useDocumentVisibility(),
    (visibility, _before, onCleanup) => {
      if (visibility !== 'visible') return;
      const lock = navigator.wakeLock.request('screen').catch(() => null);
      onCleanup(() => void lock.then((held) => held?.release()));
    },
    { immediate: true },
  );
}
