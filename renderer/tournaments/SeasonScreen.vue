<script setup lang="ts">
import { Download } from '@lucide/vue';
import { computed, shallowRef, watch } from 'vue';
import { call } from '../app/bridge.ts';
import { useQuery } from '../app/use-query.ts';
import { formatMoment } from '../components/format.ts';
import { tellSaved } from '../app/tell-saved.ts';
import { useRecords } from '../records/use-records.ts';

const { data: finished } = useQuery(async () =>
  (await call('tournaments.list')).filter(({ phase }) => phase === 'finished'),
);
const ticked = shallowRef<string[]>([]);
watch(finished, (cards = []) => (ticked.value = cards.map(({ id }) => id)));

/** Oldest first. */
const chosen = computed(() =>
  (finished.value ?? []).filter(({ id }) => ticked.value.includes(id)).reverse(),
);
const ids = computed(() => chosen.value.map(({ id }) => id));
const { data: season } = useRecords(async () => ({
  cards: chosen.value,
  rows: await call('tournaments.season', { ids: ids.value }),
}));
</script>

<template>
  <main class="page season">
    <div class="head row">
      <div class="grow">
        <h1>Season table</h1>
        <p class="dim">A point for playing, and one for each entrant who finished lower.</p>
      </div>
      <button
        class="button"
        :disabled="ids.length === 0"
        @click="tellSaved(call('tournaments.exportSeason', { ids }))"
      >
        <Download />Export as CSV
      </button>
    </div>
    <section class="card stack" aria-labelledby="counted-heading">
      <h2 id="counted-heading">Which count?</h2>
      <label v-for="{ id, name, createdAt } in finished" :key="id" class="row">
        <input v-model="ticked" type="checkbox" :value="id" />
        <span class="clip">
          {{ name }}<br /><span class="dim small">{{ formatMoment(createdAt) }}</span>
        </span>
      </label>
      <p v-if="finished?.length === 0" class="dim">Finish a tournament, and it is listed here.</p>
    </section>
    <section class="card" tabindex="0" aria-label="Points">
      <table v-if="season?.rows.length" class="data-table">
        <thead>
          <tr>
            <th>Place</th>
            <th>Name</th>
            <th v-for="head in ['Points', 'Played', 'Titles']" :key="head" class="number">
              {{ head }}
            </th>
            <th
              v-for="{ id, name } in season.cards"
              :key="id"
              class="one number clip"
              :title="name"
            >
              {{ name }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr
            v-for="{ player, place, name, points, played, titles, places } in season.rows"
            :key="player"
          >
            <td class="figure">{{ place }}</td>
            <th scope="row" class="name clip">{{ name }}</th>
            <td class="figure number">{{ points }}</td>
            <td class="number">{{ played }}</td>
            <td class="number">{{ titles }}</td>
            <td v-for="(one, index) in places" :key="index" class="number dim">{{ one ?? '–' }}</td>
          </tr>
        </tbody>
      </table>
      <p v-else class="dim">Choose at least one finished tournament.</p>
    </section>
  </main>
</template>

<style scoped>
.season {
  display: grid;
  grid-template: auto minmax(0, 1fr) / 19rem minmax(0, 1fr);
  gap: 1.1rem;
}

.head {
  grid-column: 1 / -1;
}

.card {
  overflow: auto;
}

.one {
  max-width: 8rem;
}

.name {
  max-width: 20rem;
}

.data-table .figure {
  color: var(--brass-light);
  font: 600 1.1rem var(--serif);
}
</style>
