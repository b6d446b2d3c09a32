import { computed, inject, provide, shallowRef, type ComputedRef, type InjectionKey } from 'vue';
import type { Topic, Views } from '../../../electron/api/topics.ts';
import { useView } from '../../app/views.ts';

const TOURNAMENT: InjectionKey<string> = Symbol();

/** The page was opened by a table's code, and has yet to show the form for the scores. */
export const cameToScore = shallowRef(false);

export function provideTournament(id: string): void {
  provide(TOURNAMENT, id);
}

/** What the tournament's topics begin with. */
export function useWatchPrefix(): `watch:${string}` {
  return `watch:${inject(TOURNAMENT, '')}`;
}

/** Keeps the last view until the next has come, so that nothing blinks as a page turns or a phone wakes. */
export function useSteadyView<T extends Topic>(topic: () => T): ComputedRef<Views[T] | undefined> {
  const view = useView(topic);
  return computed((before) => view.value ?? before);
}
