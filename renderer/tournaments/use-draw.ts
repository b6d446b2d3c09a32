import { computed, watch, type ComputedRef } from 'vue';
import type { DrawView } from '../../electron/api/tournament-view.ts';
import { call } from '../app/bridge.ts';
import { showError } from '../app/notices.ts';
import { onwardFromHere } from '../app/router.ts';
import { views } from '../app/views.ts';

/** Opens the tournament, if there is one. One that cannot be opened leads back to the list. */
export function useDraw(id: () => string | undefined): ComputedRef<DrawView | undefined> {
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
  return computed(() => views[`draw:${id() ?? ''}`]);
}
