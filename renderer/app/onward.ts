import type { RouteLocationRaw } from 'vue-router';
import { router } from './router.ts';

/** For going on after a reply. By then the user may have gone elsewhere, and is left there. */
export function onwardFromHere(): (to: RouteLocationRaw) => Promise<boolean> {
  const here = router.currentRoute.value;
  return async (to) => router.currentRoute.value === here && !(await router.push(to));
}
