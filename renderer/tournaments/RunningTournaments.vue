<script setup lang="ts">
// The way back to whatever is being played, such as after a restart, or is due tonight.
import { Trophy } from '@lucide/vue';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { nightAt } from '../../electron/api/tournament-view.ts';
import { call } from '../app/bridge.ts';
import { useQuery } from '../app/use-query.ts';
import { views } from '../app/views.ts';

const MOST_SHOWN = 2;

const running = computed(() =>
  views.tournaments.open.filter(({ phase, putAway }) => phase === 'playing' && !putAway),
);
const { data: listed } = useQuery(() => call('tournaments.list'), { showsProblem: true });
const dueTonight = computed(() =>
  (listed.value ?? []).filter(
    ({ night, phase, format }) =>
      night === nightAt(Date.now()) &&
      (phase === 'entries' || (phase === 'playing' && format === 'league')),
  ),
);
const shown = computed(() => (running.value.length > 0 ? running.value : dueTonight.value));
</script>

<template>
  <section v-if="shown.length > 0" class="running card stack" aria-labelledby="running-heading">
    <h2 id="running-heading" class="eyebrow">
      {{ running.length > 0 ? 'Tournament in progress' : 'On tonight' }}
    </h2>
    <RouterLink
      v-for="{ id, name } in shown.slice(0, MOST_SHOWN)"
      :key="id"
      class="button primary"
      :title="name"
      :to="`/tournaments/${id}`"
    >
      <Trophy /><span class="clip">{{ running.length > 0 ? `Back to ${name}` : name }}</span>
    </RouterLink>
  </section>
</template>

<style scoped>
.running {
  flex: none;
  max-width: 22rem;
}
</style>
