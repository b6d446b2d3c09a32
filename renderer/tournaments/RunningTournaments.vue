<script setup lang="ts">
// The way back to whatever is being played, such as after a restart.
import { Trophy } from '@lucide/vue';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { views } from '../app/views.ts';

const MOST_SHOWN = 2;

const running = computed(() =>
  views.tournaments.open.filter(({ phase, putAway }) => phase === 'playing' && !putAway),
);
</script>

<template>
  <section v-if="running.length > 0" class="running card stack" aria-labelledby="running-heading">
    <h2 id="running-heading" class="eyebrow">Tournament in progress</h2>
    <RouterLink
      v-for="{ id, name } in running.slice(0, MOST_SHOWN)"
      :key="id"
      class="button primary"
      :title="name"
      :to="`/tournaments/${id}`"
    >
      <Trophy /><span class="clip">Back to {{ name }}</span>
    </RouterLink>
  </section>
</template>

<style scoped>
.running {
  flex: none;
  max-width: 22rem;
}
</style>
