import { useEventListener, useResizeObserver } from '@vueuse/core';
import { computed, shallowRef, type ComputedRef, type Ref } from 'vue';

/** Drawn on either side of those in sight, for the Tab key and the next turn of the wheel. */
const SPARE_ROWS = 16;

/**
 * Which rows to draw of a list that scrolls. They are all of one height and can take the focus, and
 * the list keeps room for the rest.
 */
export function useRowsInSight(
  list: Readonly<Ref<HTMLElement | null>>,
  total: () => number,
): { from: ComputedRef<number>; to: ComputedRef<number> } {
  const first = shallowRef(0);
  const count = shallowRef(SPARE_ROWS);

  let rowHeight = 0;
  /** In rows, and parts of one. */
  let scrolled = 0;

  function measure(): void {
    const height = list.value?.firstElementChild?.getBoundingClientRect().height;
    if (!list.value || !height) return;
    // Rows grow and shrink with the window.
    if (Math.abs(height - rowHeight) > 0.1) list.value.scrollTop = scrolled * height;
    rowHeight = height;
    scrolled = list.value.scrollTop / height;
    first.value = Math.floor(scrolled);
    count.value = Math.max(SPARE_ROWS, Math.ceil(list.value.clientHeight / height));
  }
  useEventListener(list, 'scroll', measure);
  useResizeObserver(list, measure);

  const to = computed(() => Math.min(total(), first.value + count.value + SPARE_ROWS));
  const from = computed(() => Math.max(0, to.value - count.value - 2 * SPARE_ROWS));

  // After scrolling, Tab would go on from a row that is out of sight, and scroll back to it.
  useEventListener(list, 'keydown', ({ key, shiftKey, target }) => {
    if (key !== 'Tab' || !list.value || !(target instanceof Element)) return;
    const { top, bottom } = list.value.getBoundingClientRect();
    const isInSight = (element: Element): boolean => {
      const place = element.getBoundingClientRect();
      return place.bottom > top && place.top < bottom;
    };
    if (target === list.value ? shiftKey : isInSight(target)) return;
    const row = [...list.value.children].find(isInSight);
    if (row instanceof HTMLElement) row.focus({ preventScroll: true });
  });
  return { from, to };
}
