import { useEventListener, useThrottleFn } from '@vueuse/core';
import { computed, watch } from 'vue';
import type { RouteRecordRaw } from 'vue-router';
import { LEFT_ALONE_MS } from '../../electron/api/walk-up-view.ts';
import { call } from '../app/bridge.ts';
import { router } from '../app/router.ts';
import { views } from '../app/views.ts';
import { whenLeftAlone } from './use-left-alone.ts';

export const WALK_UP_PATH = '/walk-up';
const STAY_OPEN_EVERY_MS = 10_000;

export const walkUpRoutes: RouteRecordRaw[] = [
  {
    path: WALK_UP_PATH,
    component: () => import('./WalkUpScreen.vue'),
    meta: { bare: true, title: 'Walk-up' },
  },
];

export const walkUpIsOn = computed(() => 'walk-up' in views);

/** Walk-up takes the start screen's place, and is the only screen while the window is locked. */
export function keepToWalkUp(): void {
  function placeFor(path: string): string {
    if (!walkUpIsOn.value) return path === WALK_UP_PATH ? '/' : path;
    return views.lock.locked || path === '/' ? WALK_UP_PATH : path;
  }
  router.beforeEach(({ path }) => placeFor(path) === path || placeFor(path));
  watch([walkUpIsOn, () => views.lock.locked], ([isOn], [wasOn]) => {
    const { path } = router.currentRoute.value;
    const place = isOn && !wasOn ? WALK_UP_PATH : placeFor(path);
    if (place !== path) void router.replace(place);
  });

  whenLeftAlone(LEFT_ALONE_MS, () => {
    if (walkUpIsOn.value) void router.replace(WALK_UP_PATH);
  });

  const stayOpen = useThrottleFn(() => call('lock.stayOpen'), STAY_OPEN_EVERY_MS);
  useEventListener(['pointerdown', 'keydown', 'wheel'], () => {
    const { hasPin, locked } = views.lock;
    // It may have locked itself while this was on its way.
    if (walkUpIsOn.value && hasPin && !locked) stayOpen().catch(() => undefined);
  });
}
