/** The longest name that a phone must show whole, in wide letters and with nowhere to break. */
export const LONG_NAME = 'Wolfeschlegelsteinhausen';

/** Runs in the page, and lists what makes it hard to use on a phone of this size. */
export function faultsOnPhone({ width, height, fitted }) {
  const LEAST_TEXT = 14;
  const LEAST_TARGET = 44;

  const faults = new Set<string>();
  const within = [...document.querySelectorAll(':modal')].at(-1) ?? document.body;
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest('.unseen');

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > width) faults.add(`scrolls sideways: ${scrollWidth} px wide`);
  if (fitted && scrollHeight > height) faults.add(`scrolls down: ${scrollHeight} px high`);

  /** Whether an ancestor hides a part of it that cannot be scrolled to. */
  function isCut(node) {
    const range = document.createRange();
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    for (let box = node.parentElement; box !== document.body; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box);
      if (/auto|scroll/.test(overflowX + overflowY)) return false;
      const { left, right, bottom } = box.getBoundingClientRect();
      if (overflowX !== 'visible' && (text.left < left - 1 || text.right > right + 1)) return true;
      if (overflowY !== 'visible' && text.bottom > bottom + 4) return true;
    }
    return text.left < -1 || text.right > width + 1;
  }

  function isBrokenNumber(node) {
    const range = document.createRange();
    range.selectNodeContents(node);
    return /^−?\d+$/.test(node.textContent.trim()) && range.getClientRects().length > 1;
  }

  const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const words = node.textContent.trim();
    if (!words || !isSeen(node.parentElement)) continue;
    const size = parseFloat(getComputedStyle(node.parentElement).fontSize);
    if (size < LEAST_TEXT) faults.add(`text of ${size} px: ${words}`);
    if (isBrokenNumber(node)) faults.add(`a number on two lines: ${words}`);
    if (isCut(node)) faults.add(`cut short: ${words}`);
  }

  for (const control of within.querySelectorAll('a[href], button, input, select, summary')) {
    if (!isSeen(control) || control.closest('[inert]')) continue;
    const target = (control.closest('label') ?? control).getBoundingClientRect();
    if (Math.round(Math.min(target.width, target.height)) >= LEAST_TARGET) continue;
    const name = control.ariaLabel ?? (control.textContent.trim() || control.outerHTML);
    faults.add(`target of ${Math.round(target.width)}x${Math.round(target.height)}: ${name}`);
  }
  return [...faults];
}
