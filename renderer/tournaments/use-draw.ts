import { computed, watch, type ComputedRef } from 'vue';
import type { DrawView } from '../../electron/api/tournament-view.ts';
import { call } from '../app/bridge.ts';
import { showError } from '../app/notices.ts';
import { onwardFromHere } from '../app/router.ts';
import { useTopics, views } from '../app/views.ts';

export interface LiveDraw {
  /** Undefined until its tables have come too, so that none is drawn as if it had no box. */
  readonly draw: ComputedRef<DrawView | undefined>;
  /** The tournament is not open, as opposed to being on its way. */
  readonly gone: ComputedRef<boolean>;
}

/** Keeps the draw, its tables and its phones in `views`. */
export function useLiveDraw(id: () => string): LiveDraw {
  const view = computed(() => views[`draw:${id()}`]);
  const answered = useTopics(() => [`draw:${id()}`, `phones:${id()}`]);
  const hasTables = useTopics(
    () => view.value?.tables.map((table) => `table:${table.id}` as const) ?? [],
  );
  return {
    // A table that is added later must not take the draw off the screen.
    draw: computed((shown) => (hasTables.value || shown === view.value ? view.value : undefined)),
    gone: computed(() => answered.value && !view.value),
  };
}

/** Opens the tournament, if there is one. One that cannot be opened leads back to the list. */
export function useOpenedTournament(id: () => string | undefined): void {
  watch(
    id,
    async (now) => {
      const goOn = onwardFromHere();
      try {
        if (now) await call('tournament.open', { id: now });
      } catch (error) {
        showError(error);
        await goOn({ path: '/tournaments', replace: true });
      }
    },
    { immediate: true },
  );
}
