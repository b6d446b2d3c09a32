import { createEventHook } from '@vueuse/core';
import { shallowReactive } from 'vue';
import type { Topic, Update, Views } from '../../electron/api/contract.ts';
import type { Cue } from '../../electron/api/table-view.ts';
import { keepUnchanged } from './keep-unchanged.ts';

const byTopic = shallowReactive<Partial<Record<Topic, object>>>({});

/** The main process's state. Each part of a view is replaced whole, so one level is reactive. */
export const views = byTopic as Readonly<Views>;

type KindOf<T> = T extends `${infer Kind}:${string}` ? Kind : never;

/** Every view of one kind, with the id of what it shows. */
export function viewsOf<Kind extends KindOf<Topic>>(
  kind: Kind,
): { id: string; view: Views[`${Kind}:${string}`] }[] {
  return Object.keys(views)
    .filter((topic): topic is `${Kind}:${string}` => topic.startsWith(`${kind}:`))
    .map((topic) => ({ id: topic.slice(kind.length + 1), view: views[topic] }));
}

const cueHook = createEventHook<[topic: Topic, cues: readonly Cue[]]>();
export const onCues = cueHook.on;

export function connectViews(): Promise<void> {
  return window.shutbox.subscribe((json) => apply(JSON.parse(json) as Update));
}

function apply({ topic, patch, cues }: Update): void {
  const view = byTopic[topic];
  if (!patch) Reflect.deleteProperty(byTopic, topic);
  else if (view) merge(view as Record<string, unknown>, patch);
  else byTopic[topic] = shallowReactive(patch);
  if (cues) void cueHook.trigger(topic, cues);
}

function merge(view: Record<string, unknown>, patch: object): void {
  for (const [key, part] of Object.entries(patch)) view[key] = keepUnchanged(view[key], part);
}
