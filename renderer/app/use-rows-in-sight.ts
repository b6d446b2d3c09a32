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

  function measure(): void {
    const { scrollTop = 0, clientHeight = 0, firstElementChild: row } = list.value ?? {};
    const height = row?.getBoundingClientRect().height;
    if (!height) return;
    first.value = Math.floor(scrollTop / height);
    count.value = Math.max(SPARE_ROWS, Math.ceil(clientHeight / height));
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
