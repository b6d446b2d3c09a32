<script setup lang="ts">
// What the host can do about a turn that is being played on a phone.
import { Bot, SkipForward, Timer, WifiOff } from '@lucide/vue';
import { useTimestamp } from '@vueuse/core';
import { computed } from 'vue';
import { call } from '../app/bridge.ts';
import { useInvitation } from './use-hosting.ts';

const invitation = useInvitation();
const now = useTimestamp({ interval: 250 });

const member = computed(() =>
  invitation.value?.members.find(({ id }) => id === invitation.value?.turn?.member),
);
const secondsLeft = computed(() => {
  const { clockEndsAt, clockSeconds } = invitation.value ?? {};
  if (!clockEndsAt || !clockSeconds) return null;
  return Math.min(clockSeconds, Math.max(0, Math.ceil((clockEndsAt - now.value) / 1000)));
});
</script>

<template>
  <template v-if="invitation?.turn && member">
    <button class="button" @click="call('invitation.skip', { position: invitation.position })">
      <SkipForward />{{ invitation.turn.skip === 'later' ? 'Skip' : 'Forfeit' }}
    </button>
    <button
      class="button"
      title="Hand this seat to a computer"
      @click="call('invitation.standIn', { member: member.id, computer: true })"
    >
      <Bot />Computer
    </button>
    <span v-if="!member.connected" class="state problem row" role="status">
      <WifiOff />Not connected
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
