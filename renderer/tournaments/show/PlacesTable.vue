<script setup lang="ts">
import type { PlaceView } from '../../../electron/api/tournament-view.ts';
import EntrantName from './EntrantName.vue';

defineProps<{ places: readonly PlaceView[] }>();
</script>

<template>
  <ol class="places" aria-label="Final places">
    <li v-for="{ entrant, place, name, disqualified } in places" :key="entrant" class="row">
      <span class="place">{{ place }}</span>
      <EntrantName :name="name" />
      <span v-if="disqualified" class="note dim">disqualified</span>
    </li>
  </ol>
</template>

<style scoped>
li {
  padding: 0.25em 0;
  border-bottom: 1px solid var(--rule);
  break-inside: avoid;
}

.place {
  flex: none;
  width: 2em;
  color: var(--brass-light);
  font-family: var(--serif);
  font-weight: 600;
  text-align: right;
}

.note {
  flex: none;
  font-size: 0.85em;
}
</style>
