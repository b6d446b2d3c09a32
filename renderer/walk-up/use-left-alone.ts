import { useEventListener, useTimeoutFn } from '@vueuse/core';

/** Whoever opened a dialog or a screen may have wandered off, and nobody else will close it. */
export function whenLeftAlone(ms: number, act: () => void): void {
  const { start } = useTimeoutFn(act, ms);
  useEventListener(['pointerdown', 'keydown', 'wheel'], () => start());
}
