<script setup lang="ts">
// A season of weekly events: its nights, its points and its table. Each change is saved at once.
import { CalendarPlus, Download, Printer } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { RouterLink } from 'vue-router';
import { byDate, type Season } from '../../../electron/api/tournament-view.ts';
import { call } from '../../app/bridge.ts';
import { tellSaved } from '../../app/tell-saved.ts';
import { useRecords } from '../../records/use-records.ts';
import TvButton from '../../tv/TvButton.vue';
import { playAgain } from '../desk/again.ts';
import { dayWords } from '../words.ts';
import SeasonPoints from './SeasonPoints.vue';
import SeasonTable from './SeasonTable.vue';

const { id } = defineProps<{ id: string }>();

const { data: stored, reload } = useRecords(async () => {
  const wanted = id;
  const [seasons, listed] = await Promise.all([call('seasons.list'), call('tournaments.list')]);
  const season = seasons.find((one) => one.id === wanted);
  const elsewhere = seasons.flatMap((one) => (one === season ? [] : one.events));
  const offered = listed.filter((one) => !elsewhere.includes(one.id)).sort(byDate);
  const events = offered.filter((one) => season?.events.includes(one.id));
  const rows = await call('tournaments.season', {
    ids: events.map((one) => one.id),
    points: season?.points,
  });
  return { season, offered, events, rows };
});

/** Until they are stored, so that a second change builds on the first. */
const edited = shallowRef<Season>();
const season = computed(() => (edited.value?.id === id ? edited.value : stored.value?.season));
const latest = computed(() => stored.value?.events.at(-1));
/** The night that is on, or else the last one that was. */
const shown = computed(
  () => stored.value?.events.findLast(({ phase }) => phase !== 'entries') ?? latest.value,
);

async function save(change: Partial<Season>): Promise<void> {
  if (!season.value) return;
  edited.value = { ...season.value, ...change };
  try {
    await call('seasons.save', edited.value);
  } catch (error) {
    edited.value = undefined;
    throw error;
  } finally {
    reload();
  }
}

const ticked = computed({
  get: () => season.value?.events ?? [],
  set: (events) => void save({ events }),
});
</script>

<template>
  <main v-if="season && stored" class="page season">
    <div class="head row">
      <h1 class="unseen">{{ season.name }}</h1>
      <input
        :value="season.name"
        class="name field grow"
        aria-label="Name of the season"
        maxlength="60"
        @change="save({ name: ($event.target as HTMLInputElement).value })"
      />
      <template v-if="shown && latest">
        <TvButton :tournament="shown.id" />
        <button
          class="button"
          @click="tellSaved(call('tournament.print', { id: shown.id, sheet: 'standings' }))"
        >
          <Printer />Print
        </button>
        <button
          class="button"
          @click="
            tellSaved(
              call('tournaments.exportSeason', {
                ids: stored.events.map((one) => one.id),
                points: season.points,
              }),
            )
          "
        >
          <Download />Export as CSV
        </button>
        <button
          v-if="latest.phase === 'finished'"
          class="button primary"
          @click="playAgain(latest.id)"
        >
          <CalendarPlus />The same again next week
        </button>
        <RouterLink v-else class="button primary" :to="`/tournaments/${latest.id}`">
          Go to {{ dayWords(latest) }}
        </RouterLink>
      </template>
      <RouterLink
        class="button"
        :class="{ primary: !latest }"
        :to="{ path: '/tournaments/new', query: { season: id, name: season.name } }"
      >
        {{ latest ? 'Add a night' : 'Set up the first night' }}
      </RouterLink>
    </div>
    <SeasonPoints :model-value="season.points" @update:model-value="save({ points: $event })" />
    <section class="table card" tabindex="0" aria-label="Points">
      <SeasonTable v-if="stored.rows.length > 0" :rows="stored.rows" :events="stored.events" />
      <p v-else class="dim">The table fills in when a night that counts is finished.</p>
    </section>
    <section class="card stack" aria-labelledby="counted-heading">
      <h2 id="counted-heading">Which nights count?</h2>
      <label v-for="one in stored.offered.toReversed()" :key="one.id" class="row">
        <input v-model="ticked" type="checkbox" :value="one.id" />
        <span>
          {{ one.name }}<br />
          <span class="dim small">
            {{ dayWords(one) }}{{ one.phase === 'finished' ? '' : ', not finished' }}
          </span>
        </span>
      </label>
      <p v-if="stored.offered.length === 0" class="dim">Each tournament is listed here.</p>
    </section>
  </main>
  <main v-else class="page">
    <h1 :class="{ unseen: !stored }">{{ stored ? 'That season has been deleted.' : 'Season' }}</h1>
  </main>
</template>

<style scoped>
.season {
  display: grid;
  grid-template: auto auto minmax(0, 1fr) / 23rem minmax(0, 1fr);
  gap: 1.1rem;
}

.head {
  grid-column: 1 / -1;
}

.name {
  color: var(--brass-light);
  font: 600 1.3rem var(--serif);
}

.card {
  overflow: auto;
  overflow-wrap: anywhere;
}

.table {
  grid-area: 2 / 2 / 4;
  overflow-wrap: normal;
}
</style>
