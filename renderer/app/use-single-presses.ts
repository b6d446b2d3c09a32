import { useEventListener } from '@vueuse/core';

/** Someone who goes on clicking for longer has seen what is there, however the system counts it. */
const DOUBLE_CLICK_MS = 450;
const CONTROLS = 'button, a, label, input, select, textarea';

/**
 * One press does one thing. The second click of a double click lands on whatever the first has put
 * under the pointer, and a held Enter presses whatever has the focus, so both are dropped.
 * Controls with the same `data-repeats` can be clicked in quick succession, and so can a field.
 */
export function useSinglePresses(): void {
  let last: { control: Element; x: number; y: number; at: number } | null = null;
  let dropping = false;

  function isEcho({ target, detail, timeStamp }: MouseEvent): boolean {
    if (detail < 2 || !last || timeStamp - last.at > DOUBLE_CLICK_MS) return false;
    const control = controlAt(target);
    if (repeats(last.control, control)) return false;
    // A finger's two taps count as a pair even when the second is aimed at a neighbour.
    return control === controlAt(document.elementFromPoint(last.x, last.y));
  }

  function press(event: MouseEvent): void {
    dropping = isEcho(event);
    // Nor may it take the focus from a dialog's field. Text can still be selected.
    if (dropping && controlAt(event.target) !== last?.control) event.preventDefault();
  }

  function click(event: MouseEvent): void {
    const control = controlAt(event.target);
    if (event.detail === 0 || !control) return;
    if (dropping) drop(event);
    else last = { control, x: event.clientX, y: event.clientY, at: event.timeStamp };
  }

  function key(event: KeyboardEvent): void {
    const typing = event.target instanceof HTMLTextAreaElement;
    if (event.repeat && event.key === 'Enter' && !typing) drop(event);
  }

  useEventListener(window, 'mousedown', press, { capture: true });
  useEventListener(window, 'click', click, { capture: true });
  useEventListener(window, 'keydown', key, { capture: true });
}

function controlAt(target: EventTarget | null): Element | null {
  return target instanceof Element ? (target.closest(CONTROLS) ?? target) : null;
}

function repeats(first: Element, second: Element | null): boolean {
  if (first === second && first.matches('label, input, select, textarea')) return true;
  const kind = first.getAttribute('data-repeats');
  return kind !== null && kind === second?.getAttribute('data-repeats');
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
