<script setup lang="ts">
import { computed } from 'vue';
import type { SettingsInput } from '../../../electron/api/tournament-calls.ts';
import { call } from '../../app/bridge.ts';
import { useQuery } from '../../app/use-query.ts';
import { counted, formatCount } from '../../components/locale.ts';

const { settings, field, tables } = defineProps<{
  settings: SettingsInput;
  field: number;
  tables: number;
}>();

const { data: answer, problem } = useQuery(
  () => call('tournaments.estimate', { settings, field, tables }),
  { showsProblem: true },
);
const words = computed(() => {
  if (!answer.value) return null;
  const { fewestGames, mostGames, minutes, weeks } = answer.value;
  if (weeks) return { games: counted(weeks, 'week'), time: `${duration(minutes)} a night` };
  const from = fewestGames < mostGames ? `${formatCount(fewestGames)} to ` : '';
  return { games: from + counted(mostGames, 'game'), time: duration(minutes) };
});

function duration(exact: number): string {
  const minutes = exact > 20 ? Math.round(exact / 5) * 5 : exact;
  const hours = Math.floor(minutes / 60);
  if (hours === 0) return counted(minutes, 'minute');
  return hours >= 10 || minutes % 60 === 0
    ? counted(hours, 'hour')
    : `${hours} h ${minutes % 60} min`;
}
</script>

<template>
  <p class="estimate" role="status" aria-label="Estimate">
    <template v-if="words">
      <strong>{{ words.games }}, about {{ words.time }}</strong>
      <span class="dim small">
        for {{ counted(field, settings.pairs ? 'pair' : 'player') }} on
        {{ counted(tables, 'box', 'boxes') }}
      </span>
    </template>
    <span v-else class="problem">{{ problem }}</span>
  </p>
</template>

<style scoped>
.estimate {
  min-height: 3.1rem;
}

strong {
  display: block;
  color: var(--brass-light);
  font: 600 1.3rem/1.3 var(--serif);
}
</style>
