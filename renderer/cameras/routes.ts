import { until } from '@vueuse/core';
import type { RouteRecordRaw } from 'vue-router';
import { showError } from '../app/notices.ts';
import { views } from '../app/views.ts';
import { SET_UP_PATH } from './set-up-route.ts';

export const cameraRoutes: RouteRecordRaw[] = [
  {
    path: SET_UP_PATH,
    component: () => import('./set-up/SetUpScreen.vue'),
    props: ({ query: { camera, table } }) => ({ camera, table }),
    meta: { title: 'Set up a camera' },
  },
  {
    path: '/boxes/camera/:id',
    component: () => import('./CameraScreen.vue'),
    props: true,
    meta: { title: 'Camera' },
  },
  {
    path: '/boxes/recording',
    component: () => import('./RecordingScreen.vue'),
    meta: { title: 'Replay a recording' },
  },
];

/** Nothing of the cameras is loaded until one is wanted. */
export function watchWhenWanted(): void {
  until(() => views.cameras.wanted.length > 0)
    .toBe(true)
    .then(() => import('./watching.ts'))
    .then(({ keepWatching }) => keepWatching(), showError);
}
