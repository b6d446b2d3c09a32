<script setup lang="ts">
import { Plus, Shuffle } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { RouterLink } from 'vue-router';
import { MAX_TABLES, type DrawView } from '../../../electron/api/tournament-view.ts';
import { call } from '../../app/bridge.ts';
import { useQuery } from '../../app/use-query.ts';
import { views } from '../../app/views.ts';
import { counted, formatMoney } from '../../components/locale.ts';
import CarryOn from '../desk/CarryOn.vue';
import { useDesk } from '../desk/desk.ts';
import EntrantList from '../entrants/EntrantList.vue';
import TableDialog from '../tables/TableDialog.vue';
import type { Troubles } from '../tables/troubles.ts';
import { FORMATS } from '../words.ts';
import EstimateLine from './EstimateLine.vue';
import { DRAWS } from './options.ts';

const { draw } = defineProps<{ draw: DrawView; troubles: Troubles; putAway: boolean }>();
const { id, act, waiting } = useDesk();

const editing = shallowRef<string | null>(null);
const isBoard = computed(() => draw.settings.format.kind === 'best-score');
const startWords = computed(() => {
  if (isBoard.value) return 'Open the board';
  return draw.settings.format.kind === 'league' ? 'Make the fixtures' : 'Make the draw';
});
const format = computed(() => FORMATS[draw.settings.format.kind]);
const { data: rulesTitle } = useQuery(async () => {
  const { rules, rulesName } = draw.settings;
  return rulesName ?? (await call('rules.explain', rules)).title;
});
const seedsUnused = computed(
  () => draw.settings.draw !== 'seeded' && draw.entrants.some(({ seed }) => seed !== null),
);
</script>

<template>
  <div class="before" :class="{ board: isBoard }">
    <EntrantList v-if="!isBoard" :draw="draw" />
    <CarryOn v-if="putAway" :night="draw.settings.night" />
    <section v-else class="card stack" aria-labelledby="boxes-heading">
      <h2 id="boxes-heading">On which boxes?</h2>
      <p class="dim small">Choose a table to name it, or to connect a wired box.</p>
      <ul class="tables grow">
        <li v-for="table in draw.tables" :key="table.id">
          <button class="button" @click="editing = table.id">
            <strong class="clip">{{ table.name }}</strong>
            <span class="small" :class="troubles.has(table.id) ? 'problem' : 'dim'">
              {{ troubles.get(table.id) ?? views[`table:${table.id}`]?.box.label }}
            </span>
          </button>
        </li>
      </ul>
      <button
        class="button"
        :disabled="draw.tables.length >= MAX_TABLES"
        data-repeats="add-table"
        @click="call('tournament.addTable', { id: id() })"
      >
        <Plus />Add a table
      </button>
    </section>
    <section class="card stack" aria-labelledby="ready-heading">
      <h2 id="ready-heading">Ready?</h2>
      <dl>
        <dt class="eyebrow">Format</dt>
        <dd>
          {{ format.name }}. <span class="dim">{{ format.gist }}</span>
        </dd>
        <dt class="eyebrow">Rules</dt>
        <dd>{{ rulesTitle }}</dd>
        <template v-if="'price' in draw.settings.format">
          <dt class="eyebrow">Price of a go</dt>
          <dd>
            {{
              draw.settings.format.price?.amount ? formatMoney(draw.settings.format.price) : 'Free'
            }}
          </dd>
        </template>
        <template v-else>
          <dt class="eyebrow">Draw</dt>
          <dd>
            {{ DRAWS[draw.settings.draw] }}
            <span v-if="seedsUnused" class="problem small">(the seeds are not used)</span>
          </dd>
        </template>
      </dl>
      <RouterLink class="button" :to="`/tournaments/${id()}/settings`">Change these</RouterLink>
      <span class="grow" />
      <p v-if="draw.field < draw.entrants.length" class="dim small">
        Only those who are marked as here are drawn. The others can join late.
      </p>
      <p v-if="isBoard" class="dim">It opens with nobody on it. Names are taken with the money.</p>
      <p v-else-if="waiting.size > 0" class="problem">
        First settle {{ counted(waiting.size, 'entry', 'entries') }} under the name field.
      </p>
      <p v-else-if="draw.field < 2" class="dim">It takes at least two to start.</p>
      <p v-else-if="draw.obstacle" class="obstacle problem">{{ draw.obstacle }}</p>
      <EstimateLine
        v-else
        :settings="draw.settings"
        :field="draw.field"
        :tables="draw.tables.length"
      />
      <button
        class="button large primary"
        :disabled="draw.obstacle !== null || waiting.size > 0"
        @click="act({ type: 'start' })"
      >
        <Shuffle v-if="!isBoard" />{{ startWords }}
      </button>
    </section>
    <TableDialog v-if="editing" :id="editing" :draw="draw" @close="editing = null" />
  </div>
</template>

<style scoped>
.before {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1.7fr) minmax(0, 1fr) minmax(0, 1fr);
  gap: 1.1rem;

  &.board {
    grid-template-columns: repeat(2, minmax(0, 28rem));
    justify-content: center;
  }
}

.tables {
  margin: -0.3rem;
  padding: 0.3rem;
  overflow: auto;

  & .button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    width: 100%;
    margin-bottom: 0.45rem;
    padding: 0.55rem 0.9rem;
    font-weight: 400;
    text-align: left;
    white-space: normal;
  }

  & strong {
    font: 600 1.15rem/1.3 var(--serif);
  }
}

.obstacle {
  overflow: auto;
  overflow-wrap: anywhere;
}

dd {
  margin: 0.1rem 0 0.8rem;
}
</style>
