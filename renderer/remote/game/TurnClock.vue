<script setup lang="ts">
import { Timer } from '@lucide/vue';
import { useIntervalFn } from '@vueuse/core';
import { computed, shallowRef, watch } from 'vue';
import { call } from '../../app/bridge.ts';

const { endsAt } = defineProps<{ endsAt: number }>();

const URGENT_SECONDS = 10;

/** How far the host's clock is ahead of this phone's, which may be set to any time. */
const ahead = shallowRef<number | null>(null);
const now = shallowRef(Date.now());
useIntervalFn(() => (now.value = Date.now()), 250);

async function compareClocks(): Promise<void> {
  const asked = Date.now();
  const theirs = await call('invitation.time').catch(() => null);
  now.value = Date.now();
  if (theirs !== null) ahead.value = theirs - (asked + now.value) / 2;
}
watch(() => endsAt, compareClocks, { immediate: true });

const left = computed(() =>
  ahead.value === null ? null : Math.max(0, Math.round((endsAt - now.value - ahead.value) / 1000)),
);
</script>

<template>
  <span
    v-if="left !== null"
    class="clock row"
    :class="{ urgent: left <= URGENT_SECONDS }"
    role="timer"
    aria-label="Time left in this turn"
  >
    <Timer />{{ Math.floor(left / 60) }}:{{ String(left % 60).padStart(2, '0') }}
  </span>
</template>

<style scoped>
.clock {
  gap: 0.25rem;
  padding: 0.1rem 0.55rem 0.1rem 0.4rem;
  border-radius: 1rem;
  background: #04100bcc;
  color: var(--cream);
  font: 600 1rem/1.5 var(--sans);
  font-variant-numeric: tabular-nums;
  pointer-events: none;
}

.urgent {
  background: var(--warn);
  color: white;
}
</style>
