<script setup lang="ts">
import type { SeasonRow, TournamentSummary } from '../../../electron/api/tournament-view.ts';
import { dayWords } from '../words.ts';

defineProps<{ rows: readonly SeasonRow[]; events: readonly TournamentSummary[] }>();
</script>

<template>
  <table class="data-table">
    <thead>
      <tr>
        <th>Place</th>
        <th>Name</th>
        <th v-for="head in ['Points', 'Nights', 'Titles']" :key="head" class="number">
          {{ head }}
        </th>
        <th
          v-for="event in events"
          :key="event.id"
          class="number"
          :title="`Place in ${event.name}`"
        >
          {{ dayWords(event) }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ player, place, name, points, played, titles, places } in rows" :key="player">
        <td class="figure">{{ place }}</td>
        <th scope="row" class="name">{{ name }}</th>
        <td class="figure number">{{ points }}</td>
        <td class="number">{{ played }}</td>
        <td class="number">{{ titles }}</td>
        <td v-for="(one, index) in places" :key="index" class="number dim">{{ one ?? '–' }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.name {
  min-width: 12rem;
  white-space: normal;
}

.data-table .figure {
  color: var(--brass-light);
  font: 600 1.1rem var(--serif);
}
</style>
