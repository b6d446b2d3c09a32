<script setup lang="ts">
// Laid out in a hidden window, which is printed once it is marked as ready.
import { computed, nextTick, onMounted, shallowRef } from 'vue';
import type { PrintSheet } from '../../../electron/api/tournament-calls.ts';
import type { DrawView, MatchView, RoundView } from '../../../electron/api/tournament-view.ts';
import { call } from '../../app/bridge.ts';
import BracketChart from '../show/BracketChart.vue';
import { heatsOf } from '../show/heats.ts';
import MatchGrid from '../show/MatchGrid.vue';
import PlacesTable from '../show/PlacesTable.vue';
import StandingsTable from '../show/StandingsTable.vue';
import { pagesOf, treesOf } from '../show/trees.ts';
import { currentRound } from '../words.ts';
import './paper.css';
import PaperHead from './PaperHead.vue';

const { id, live, sheet } = defineProps<{ id: string; live: DrawView; sheet: PrintSheet }>();

const ON_A_PAGE = { rounds: 8, rows: 16 };
const TITLES = { draw: 'The draw', schedule: 'Schedule', standings: 'Standings' };

// A copy, so that a result which comes in while printing cannot leave the pages at odds.
const draw = { ...live };
const trees = sheet === 'draw' ? treesOf(draw) : [];
const pages = trees.flatMap((tree) => pagesOf(tree, ON_A_PAGE));
const groups = sheet === 'standings' || trees.length > 0 ? draw.standings : [];
const places = sheet === 'standings' ? draw.places : [];

const fetched = shallowRef<RoundView[]>([]);
const ready = shallowRef(false);
const rounds = computed(() =>
  [...(sheet === 'draw' ? heatsOf(draw) : []), ...fetched.value]
    .map(({ name, matches }) => ({ name, matches: matches.filter(isWorthPrinting) }))
    .filter(({ matches }) => matches.length > 0),
);

/** A Swiss bye is worth a point. One in a bracket is no match at all. */
function isWorthPrinting({ status, winnersTo }: MatchView): boolean {
  return status !== 'bye' || winnersTo.length === 0;
}

onMounted(async () => {
  const round = draw.brackets.length === 0 && currentRound(draw);
  if (sheet === 'schedule') fetched.value = await call('tournament.schedule', { id });
  else if (sheet === 'draw' && round) {
    fetched.value = await call('tournament.schedule', { id, rounds: [round.id] });
  }
  await nextTick();
  // Fonts are asked for by the first layout, which a hidden window would put off.
  document.body.getBoundingClientRect();
  await document.fonts.ready;
  ready.value = true;
});
</script>

<template>
  <main class="paper" :data-ready="ready || undefined">
    <div v-if="pages.length === 0 || groups.length + rounds.length > 0" class="sheet">
      <PaperHead :draw="draw" :title="TITLES[sheet]" />
      <section v-if="places.length > 0 && draw.brackets.length > 0">
        <h3>Final places</h3>
        <PlacesTable :class="{ columns: places.length > 30 }" :places="places" />
      </section>
      <div :class="{ groups: sheet === 'draw' }">
        <section v-for="group in groups" :key="group.group" :class="{ whole: groups.length > 1 }">
          <StandingsTable :group="group" :columns="draw.columns" :brief="sheet === 'draw'" />
        </section>
      </div>
      <dl v-if="sheet === 'standings'" class="dim small">
        <div v-for="{ key, name, meaning } in draw.columns" :key="key">
          <dt>{{ name }}:</dt>
          <dd>{{ meaning }}.</dd>
        </div>
      </dl>
      <section v-for="{ name, matches } in rounds" :key="name">
        <h3>{{ name }}</h3>
        <MatchGrid class="roomy" :matches="matches" />
      </section>
    </div>
    <div v-for="tree in pages" :key="tree.name" class="sheet">
      <PaperHead :draw="draw" :title="tree.name" />
      <div class="frame"><BracketChart :draw="draw" :tree="tree" fitted /></div>
    </div>
  </main>
</template>

<style scoped>
.sheet + .sheet {
  break-before: page;
}

section {
  margin-bottom: 1.3rem;
}

h3 {
  margin-bottom: 0.4rem;
  break-after: avoid;
}

.whole {
  break-inside: avoid;
}

.groups {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  column-gap: 2rem;
}

.columns {
  columns: 3;
}

.roomy :deep(.side) {
  min-height: 1.9em;
}

dt,
dd {
  display: inline;
  margin-right: 0.3em;
}

/* What is left under the heading on A4 and on Letter alike. */
.frame {
  --largest: 13pt;

  container-type: size;
  display: grid;
  place-items: center;
  height: 162mm;
}
</style>
