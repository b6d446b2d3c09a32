import { useEventListener } from '@vueuse/core';

/** Returns false if the key is not its own. */
type KeyHandler = (event: KeyboardEvent) => boolean;

/** A screen's shortcuts. They rest while a dialog or menu is open, or in a field without `data-shortcuts`. */
export function useKeys(handle: KeyHandler): void {
  useEventListener(window, 'keydown', (event) => {
    if (event.defaultPrevented || event.altKey || event.isComposing || isBusy(event)) return;
    if (handle(event)) event.preventDefault();
  });
}

function isBusy({ target, key }: KeyboardEvent): boolean {
  if (document.querySelector('dialog[open], [role="menu"]')) return true;
  if (!(target instanceof Element) || target.matches('[data-shortcuts]')) return false;
  if (target.matches('input:not([type="radio"], [type="checkbox"]), select, textarea')) return true;
  // Space and Enter belong to a control that was reached by keyboard, but not to one just clicked.
  if ((key !== ' ' && key !== 'Enter') || pointerLedFocus) return false;
  return target.matches('button:not([aria-disabled="true"]), a, input');
}

let pointerLedFocus = false;
window.addEventListener('pointerdown', () => (pointerLedFocus = true), true);
window.addEventListener('keydown', ({ key }) => (pointerLedFocus &&= key !== 'Tab'), true);

/** The character of a fresh press without Ctrl, whatever the state of Caps Lock. Otherwise empty. */
export function letterOf({ key, ctrlKey, metaKey, repeat }: KeyboardEvent): string {
  return key.length > 1 || ctrlKey || metaKey || repeat ? '' : key.toLowerCase();
}

/** Of any alphabet. */
export function isLetter(event: KeyboardEvent): boolean {
  return /\p{L}/u.test(letterOf(event));
}

/** A shortcut that is one letter. */
export function useLetterKey(letter: string, act: () => unknown): void {
  useKeys((event) => {
    if (letterOf(event) !== letter) return false;
    act();
    return true;
  });
}

/** The digit on a key, whatever the keyboard layout or the state of Shift. */
export function digitOf({ code }: KeyboardEvent): number | null {
  const [, digit] = /^(?:Digit|Numpad)(\d)$/.exec(code) ?? [];
  return digit === undefined ? null : Number(digit);
}

/** The top row counts on past 9: 0 is tile 10, and the next two keys are 11 and 12. */
export function tileOf(event: KeyboardEvent): number | null {
  const digit = digitOf(event);
  return digit === 0 ? 10 : (digit ?? { Minus: 11, Equal: 12 }[event.code] ?? null);
}
