<script setup lang="ts">
// A best-score board while it is being played: the till, the scores and the tables.
import { computed } from 'vue';
import type { BestScoreView, DrawView } from '../../../electron/api/tournament-view.ts';
import { counted, formatMoney } from '../../components/locale.ts';
import { useDesk } from '../desk/desk.ts';
import StandingsTable from '../show/StandingsTable.vue';
import TableOverview from '../tables/TableOverview.vue';
import type { Troubles } from '../tables/troubles.ts';
import { useBoardActs } from './board-acts.ts';
import GoForm from './GoForm.vue';

const { draw, board } = defineProps<{ draw: DrawView; board: BestScoreView; troubles: Troubles }>();
const { close, reopen } = useBoardActs(useDesk());

const scores = computed(() => draw.standings[0]);
const goes = computed(() => counted(board.goes, 'go', 'goes'));
</script>

<template>
  <div class="board">
    <section class="till card row" aria-label="Goes">
      <p v-if="board.closed" class="closed grow">
        The board is closed.
        {{ scores?.tie ?? `${counted(board.waiting, 'go is', 'goes are')} still to be played.` }}
      </p>
      <GoForm v-else class="grow" :draw="draw" />
      <p class="takings">
        <strong>{{ board.raised ? formatMoney(board.raised) : goes }}</strong>
        <span v-if="board.raised" class="dim">from {{ goes }}</span>
      </p>
      <button v-if="board.closed" class="button" @click="reopen">Reopen the board</button>
      <button v-else class="button" @click="close(board)">Close the board…</button>
    </section>
    <section class="scores card" tabindex="0" aria-label="Best scores">
      <StandingsTable v-if="scores?.rows.length" :group="scores" :columns="draw.columns" />
      <p v-else class="dim">Nobody has had a go yet. Each player’s best score is listed here.</p>
    </section>
    <TableOverview class="tables" :draw="draw" :troubles="troubles" />
  </div>
</template>

<style scoped>
.board {
  display: grid;
  grid-template: auto minmax(0, 1fr) / 26rem minmax(0, 1fr);
  gap: 1.1rem;
  height: 100%;
}

.till {
  grid-column: 1 / -1;
  gap: 2rem;
  padding-block: 0.9rem 0.6rem;
}

.closed {
  font: 600 1.35rem var(--serif);
}

.takings {
  text-align: center;

  & strong {
    display: block;
    color: var(--brass-light);
    font: 600 2.2rem/1.15 var(--serif);
  }
}

.scores {
  padding: 0.8rem;
  overflow: auto;
}

.tables :deep(.tables.few) {
  grid-template-columns: repeat(auto-fit, minmax(17em, 1fr));
  font-size: 1rem;
}
</style>
