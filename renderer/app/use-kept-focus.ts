import { useEventListener } from '@vueuse/core';

/**
 * When the control that has the focus is removed, hidden or disabled, the focus goes to the nearest
 * thing that was around it. It would fall to the page, where a screen reader starts again from the top.
 */
export function useKeptFocus(): void {
  let around: HTMLElement[] = [];

  function keep(): void {
    const { activeElement: active, body } = document;
    if (active !== body && !active?.matches(':disabled')) return;
    const nearest = around.find((one) => one.checkVisibility());
    if (!nearest) return;
    if (!nearest.hasAttribute('tabindex')) {
      nearest.tabIndex = -1;
      nearest.addEventListener('blur', () => nearest.removeAttribute('tabindex'), { once: true });
    }
    nearest.focus({ preventScroll: true });
  }

  // Chromium sends no event for any of these. Watching the one control adds nothing to a flip.
  const removal = new ResizeObserver(([entry]) => {
    if (entry?.target.checkVisibility() === false) requestAnimationFrame(keep);
  });
  const disabling = new MutationObserver(keep);

  useEventListener(window, 'focusin', (event) => {
    const [control, ...outer] = event.composedPath().filter((one) => one instanceof HTMLElement);
    removal.disconnect();
    disabling.disconnect();
    if (!control) return;
    around = outer.filter((one) => one.closest('main, dialog'));
    removal.observe(control);
    disabling.observe(control, { attributeFilter: ['disabled'] });
  });
}
