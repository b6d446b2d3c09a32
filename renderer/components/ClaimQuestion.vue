<script setup lang="ts">
// Asks the host whether someone who typed a regular's name on a phone is that regular.
import type { PlayerName } from '../../electron/api/player-calls.ts';

defineProps<{ name: string; regulars: readonly PlayerName[] }>();
defineEmits<{ settle: [player: number | null] }>();
</script>

<template>
  <div class="claim row small" role="group" :aria-label="`Who is ${name}?`">
    <span class="grow">Is this the {{ name }} who has played here before?</span>
    <button
      v-for="regular in regulars"
      :key="regular.id"
      class="button small"
      @click="$emit('settle', regular.id)"
    >
      Yes, it’s {{ regular.name }}
    </button>
    <button class="button small" @click="$emit('settle', null)">No, somebody new</button>
  </div>
</template>

<style scoped>
.claim {
  flex-wrap: wrap;
  gap: 0.4rem;
}

span {
  flex-basis: 100%;
  color: var(--brass-light);
  overflow-wrap: anywhere;
}

.button {
  white-space: normal;
}
</style>
