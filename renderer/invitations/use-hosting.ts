import { computed, type ComputedRef } from 'vue';
import type { HostView, InvitationView } from '../../electron/api/invitation-view.ts';
import { useTopics, views } from '../app/views.ts';

/** Undefined while no invitation is open. */
export const hosting = computed((): HostView | undefined => views['hosting:home']);

export function useInvitation(): ComputedRef<InvitationView | undefined> {
  useTopics(() => (hosting.value ? [`invitation:${hosting.value.id}`] : []));
  return computed(() => hosting.value && views[`invitation:${hosting.value.id}`]);
}
