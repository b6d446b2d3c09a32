import { shallowRef } from 'vue';

/** It outlives the screen, so the lesson opens where it was left. */
export const lessonStep = shallowRef(0);
