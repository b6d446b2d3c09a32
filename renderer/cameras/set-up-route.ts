import type { RouteLocationRaw } from 'vue-router';

export const SET_UP_PATH = '/boxes/camera-set-up';

/** With `camera` it is set up again. With `table` it goes to that table afterwards. */
export function setUpRoute(query: { camera?: string; table?: string } = {}): RouteLocationRaw {
  return { path: SET_UP_PATH, query };
}
