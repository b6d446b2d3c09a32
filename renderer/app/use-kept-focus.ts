import { useEventListener } from '@vueuse/core';

/**
 * When the control that has the focus is removed or disabled, the focus goes to the nearest thing
 * that is left. It would fall to the page, where a screen reader starts again from the top.
 */
export function useKeptFocus(): void {
  let onScreen: Element[] = [];
  /** When a dialog closes, the focus belongs where it was before. */
  let inDialog: Element[] = [];

  function keep(): void {
    const { activeElement: active, body } = document;
    if (active !== body && !active?.matches(':disabled')) return;
    const nearest =
      [...inDialog, ...onScreen].find((one) => one.checkVisibility()) ??
      document.querySelector('main');
    if (nearest instanceof HTMLElement) focusWithoutTabStop(nearest);
  }

  // Chromium sends no event for either. Only the one control is watched, so other changes cost nothing.
  const removal = new ResizeObserver(([entry]) => {
    // Observing the next one within the observer's own call would be reported as a loop.
    if (entry?.target.checkVisibility() === false) requestAnimationFrame(keep);
  });
  const disabling = new MutationObserver(keep);

  useEventListener(window, 'focusin', (event) => {
    const [control, ...outer] = event.composedPath().filter((one) => one instanceof Element);
    removal.disconnect();
    disabling.disconnect();
    if (!control) return;
    const within = (part: string): Element[] =>
      outer.filter((one) => one.closest(part)).flatMap(withNeighbouringRows);
    inDialog = within('dialog');
    if (control.matches('main, main :not(dialog, dialog *)')) onScreen = within('main');
    removal.observe(control);
    disabling.observe(control, { attributeFilter: ['disabled'] });
  });
}

/** From the list itself, Tab would start again at its first row. */
function withNeighbouringRows(element: Element): Element[] {
  if (!element.matches('li, tr')) return [element];
  const rows = [element, element.nextElementSibling, element.previousElementSibling];
  return rows.filter((row) => row !== null);
}

function focusWithoutTabStop(element: HTMLElement): void {
  if (!element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    element.addEventListener('blur', function restore() {
      // Going to another window is a blur too.
      if (document.activeElement === element) return;
      element.removeAttribute('tabindex');
      element.removeEventListener('blur', restore);
    });
  }
  element.focus({ preventScroll: true, focusVisible: false });
}
