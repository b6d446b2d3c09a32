<script setup lang="ts">
// What a charity night has raised, and what a go costs.
import { computed } from 'vue';
import type { BestScoreView, Format } from '../../../electron/api/tournament-view.ts';
import { formatMoney } from '../../components/locale.ts';

const { board, format } = defineProps<{ board: BestScoreView; format: Format }>();

const price = computed(() => ('price' in format && !board.closed ? format.price : null));
</script>

<template>
  <p v-if="board.raised" class="takings">
    <span
      ><strong>{{ formatMoney(board.raised) }}</strong> raised</span
    >
    <span v-if="price">{{ formatMoney(price) }} a go</span>
  </p>
</template>

<style scoped>
.takings {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-evenly;
  gap: 0 1em;
  border-radius: 0.35em;
  background: var(--brass-sheen) var(--brass);
  color: var(--ink);
  font: 550 1.5em/1.2 var(--serif);
}

strong {
  font-size: 1.7em;
  font-weight: 700;
}
</style>
