import { shallowRef } from 'vue';

/** The id of the finished game whose log is open for correcting. The records set it on the way in. */
export const gameToCorrect = shallowRef<string | null>(null);
