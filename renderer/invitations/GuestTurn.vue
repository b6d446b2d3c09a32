<script setup lang="ts">
// What the host can do about a turn that is being played on a phone.
import { Bot, ChevronUp, Flag, SkipForward, Timer, WifiOff } from '@lucide/vue';
import { useTimestamp } from '@vueuse/core';
import { computed } from 'vue';
import { call } from '../app/bridge.ts';
import { useView } from '../app/views.ts';
import ActionMenu from '../components/ActionMenu.vue';
import type { MenuItem } from '../components/menu.ts';
import { useInvitation } from './use-hosting.ts';

const invitation = useInvitation();
const network = useView('network');
const now = useTimestamp({ interval: 250 });

const member = computed(() =>
  invitation.value?.members.find(({ id }) => id === invitation.value?.turn?.member),
);
const secondsLeft = computed(() => {
  const { clockEndsAt, clockSeconds } = invitation.value ?? {};
  if (!clockEndsAt || !clockSeconds) return null;
  return Math.min(clockSeconds, Math.max(0, Math.ceil((clockEndsAt - now.value) / 1000)));
});
const actions = computed((): MenuItem[] => {
  if (!invitation.value || !member.value) return [];
  const { position, turn } = invitation.value;
  const { id, name } = member.value;
  const skip = (): Promise<void> => call('invitation.skip', { position });
  const handOver = (): Promise<void> => call('invitation.standIn', { member: id, computer: true });
  return [
    [`Hand ${name}’s seat to a computer`, handOver, Bot],
    turn?.skip === 'later'
      ? [`Skip ${name} for now`, skip, SkipForward]
      : [`Forfeit ${name}’s turn`, skip, Flag],
  ];
});
</script>

<template>
  <template v-if="member">
    <!-- A menu, since a click that was meant for Roll can land here. -->
    <ActionMenu :groups="[actions]" side="top">Taking too long?<ChevronUp /></ActionMenu>
    <span v-if="!member.connected" class="state problem row" role="status">
      <WifiOff />{{ network?.url ? 'Not connected' : 'Phones are turned off' }}
    </span>
    <span v-if="secondsLeft !== null" class="state row" role="timer" aria-label="Time left">
      <Timer />{{ secondsLeft }} s
    </span>
  </template>
</template>

<style scoped>
.state {
  gap: 0.3rem;
  margin-left: 0.3rem;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
</style>
