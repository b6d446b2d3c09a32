import { useEventListener, useIntervalFn } from '@vueuse/core';
import { computed, shallowReactive, shallowRef, type ComputedRef } from 'vue';
import { useKeys } from '../app/use-keys.ts';
import { MOST_SQUEEZES, type Section } from './sections.ts';

const PAGE_MS = 10_000;

export interface Shown<Page> {
  readonly page: Page;
  readonly section: string;
  /** "page 2 of 5", or empty for a section of one page. */
  readonly position: string;
}

export interface Pages<Page> {
  readonly shown: ComputedRef<Shown<Page> | undefined>;
  readonly next: () => void;
  /** The page on show does not fit, so its section is cut smaller. That may repeat a name, but skips none. */
  readonly squeeze: () => void;
}

/** A page that `isWanted` stays on show. */
export function usePages<Page>(
  sections: () => readonly Section<Page>[],
  isWanted?: (page: Page) => boolean,
): Pages<Page> {
  const squeezes = shallowReactive(new Map<string, number>());
  const cursor = shallowRef(0);
  useEventListener('resize', () => squeezes.clear());

  const all = computed(() =>
    sections().flatMap((section) =>
      section.pages(squeezes.get(section.key) ?? 0).map((page, index, { length }) => ({
        page,
        section: section.key,
        position: length > 1 ? `page ${index + 1} of ${length}` : '',
      })),
    ),
  );
  const shown = computed(
    () => all.value.find(({ page }) => isWanted?.(page)) ?? all.value[cursor.value] ?? all.value[0],
  );

  return {
    shown,
    next: () => (cursor.value = cursor.value + 1 < all.value.length ? cursor.value + 1 : 0),
    squeeze() {
      if (!shown.value) return;
      const { section } = shown.value;
      const soFar = squeezes.get(section) ?? 0;
      if (soFar < MOST_SQUEEZES) squeezes.set(section, soFar + 1);
    },
  };
}

/** Calls `turn` every ten seconds, and on the right arrow key. Returns a way to start the wait afresh. */
export function useTurning(turn: () => void): () => void {
  const { resume } = useIntervalFn(turn, PAGE_MS);
  useKeys(({ key }) => {
    if (key !== 'ArrowRight') return false;
    turn();
    resume();
    return true;
  });
  return resume;
}
