// The screen for each role. A phone fetches only the one that it needs.
import { defineAsyncComponent, type AsyncComponentLoader, type Component } from 'vue';
import type { Role } from '../../electron/api/roles.ts';
import NotLoaded from './NotLoaded.vue';

export function lazy(loader: AsyncComponentLoader<Component>): Component {
  return defineAsyncComponent({ loader, errorComponent: NotLoaded });
}

/** Each is given its `pass`, if the role has one. */
export const SCREENS: Partial<Record<Role, Component>> = {};
