<script setup lang="ts">
import { Tv } from '@lucide/vue';
import { useTimeoutFn } from '@vueuse/core';
import { call } from '../app/bridge.ts';
import IconButton from '../components/IconButton.vue';

/** Without a tournament, it shows the main table. */
const { tournament = null } = defineProps<{ tournament?: string; iconOnly?: boolean }>();

/** A pointer or a Tab that only passes through is gone sooner. */
const REST_MS = 80;

// Any trouble shows when the TV itself is asked for.
const { start, stop } = useTimeoutFn(
  () => void call('window.prepareTv', { tournament }).catch(() => undefined),
  REST_MS,
  { immediate: false },
);

const listeners = {
  pointerenter: () => start(),
  pointerleave: stop,
  // Not on focus, which also comes back here when the TV is closed.
  keyup: ({ key }: KeyboardEvent) => key === 'Tab' && start(),
  blur: stop,
  click: () => call('window.showOnTv', { tournament }),
};
</script>

<template>
  <IconButton v-if="iconOnly" label="Show on the TV" :icon="Tv" v-on="listeners" />
  <button v-else type="button" class="button" v-on="listeners"><Tv />TV</button>
</template>
