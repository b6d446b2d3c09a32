<script setup lang="ts">
// The whole draw, to scroll through: the knockout once it is under way, and what leads into it.
import { computed } from 'vue';
import type { DrawView, MatchView } from '../../../electron/api/tournament-view.ts';
import { useRowsDrawn } from '../../app/use-rows-drawn.ts';
import { currentRound, disqualifiedWords } from '../words.ts';
import BracketChart from './BracketChart.vue';
import { heatsOf } from './heats.ts';
import MatchGrid from './MatchGrid.vue';
import StandingsTable from './StandingsTable.vue';
import { rowsOf, treesOf } from './trees.ts';

const { draw } = defineProps<{
  draw: DrawView;
  pick?: (match: MatchView) => void;
}>();

const rows = useRowsDrawn(() => draw.entrants.length);
const standings = computed(() =>
  draw.standings.map((group) => ({ ...group, rows: group.rows.slice(0, rows.value) })),
);
const trees = computed(() => treesOf(draw));
/** A tree that is cut short already reaches out of sight, so those under it can wait too. */
const treesDrawn = computed(() => {
  const cut = trees.value.findIndex(({ roots }) => roots.some((one) => rowsOf(one) > rows.value));
  return cut < 0 ? trees.value : trees.value.slice(0, cut + 1);
});
const heats = computed(() => heatsOf(draw));
/** Standings say it in the entrant's own row. */
const disqualified = computed(() => (draw.standings.length > 0 ? '' : disqualifiedWords(draw)));
const inKnockout = computed(
  () => !['league', 'play-off', 'heats'].includes(currentRound(draw)?.section ?? ''),
);
</script>

<template>
  <div class="draw">
    <p v-if="disqualified" class="first dim">{{ disqualified }}</p>
    <div v-if="draw.standings.length > 0" class="groups">
      <div v-for="group in standings" :key="group.group" class="card">
        <StandingsTable :group="group" :columns="draw.columns" />
      </div>
    </div>
    <section v-for="{ name, matches } in heats" :key="name" class="stack">
      <h2>{{ name }}</h2>
      <MatchGrid :matches="matches" :pick="pick" />
    </section>
    <section
      v-for="tree in treesDrawn"
      :key="tree.name"
      class="stack"
      :class="{ first: inKnockout }"
    >
      <h2>{{ tree.name }}</h2>
      <div class="sideways" :tabindex="pick ? undefined : 0">
        <BracketChart :draw="draw" :tree="tree" :rows="rows" :pick="pick" />
      </div>
    </section>
  </div>
</template>

<style scoped>
.draw {
  display: flex;
  flex-direction: column;
  gap: 1.6rem;
}

.first {
  order: -1;
}

.groups {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(38rem, 100%), 1fr));
  align-items: start;
  gap: 1rem;

  & .card {
    width: 100%;
    max-width: 60rem;
    margin-inline: auto;
    padding: 0.8rem;
  }
}

.sideways {
  container-type: inline-size;
  padding: 0.3rem;
  overflow-x: var(--sideways, auto);
}
</style>
