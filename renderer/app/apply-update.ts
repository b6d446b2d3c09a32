// Shared by windows and phones, so it must not import the window's bridge.
import { shallowReactive } from 'vue';
import type { Topic, Update } from '../../electron/api/topics.ts';
import { keepUnchanged } from './keep-unchanged.ts';

export type ViewsByTopic = Partial<Record<Topic, object>>;

/** Each part of a view is replaced whole, so one level is reactive. */
export function applyUpdate(byTopic: ViewsByTopic, { topic, patch, whole }: Update): void {
  const view = byTopic[topic];
  if (!patch) Reflect.deleteProperty(byTopic, topic);
  else if (view) merge(view as Record<string, unknown>, patch);
  else if (whole) byTopic[topic] = shallowReactive(patch);
}

function merge(view: Record<string, unknown>, patch: object): void {
  for (const [key, part] of Object.entries(patch)) view[key] = keepUnchanged(view[key], part);
}
