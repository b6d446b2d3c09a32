<script setup lang="ts">
// The hint has the dice to roll after every move, so a flip needs no new question to the solver.
import { computed, onUnmounted, watch, watchEffect } from 'vue';
import type { HintView } from '../../../electron/api/practice-view.ts';
import type { TableView } from '../../../electron/api/table-view.ts';
import { hintedDice } from '../../tables/play/dice-on-offer.ts';
import GradeMark from '../GradeMark.vue';
import { indexOfAdvised, indexOfMove, optionWords } from '../moves.ts';
import RankingTable from '../RankingTable.vue';

const { hint, table } = defineProps<{ hint: HintView; table: TableView }>();
const emit = defineEmits<{ light: [tiles: readonly number[]] }>();

const chosen = computed(() => table.board?.tiles.chosen ?? []);
const made = computed(() => indexOfMove(hint.options, chosen.value));
const move = computed(() => (made.value === null ? undefined : hint.options[made.value]));
const dice = computed(() => {
  if (hint.followUps.length === 0) return hint.options;
  return made.value === null ? [] : (hint.followUps[made.value] ?? []);
});

const advised = computed(() => hint.options[indexOfAdvised(hint, chosen.value)]);

// Only what is still to flip: a poor move that is down must not glow.
const toFlip = computed(() => advised.value?.tiles.filter((tile) => !chosen.value.includes(tile)));

const toRaise = computed(() => chosen.value.filter((tile) => !advised.value?.tiles.includes(tile)));

function named(tiles: readonly number[] = []): string {
  return tiles.length === 1 ? `the ${tiles.join()}` : tiles.toReversed().join(' + ');
}

watch(toFlip, (tiles) => emit('light', tiles ?? []), { immediate: true });
onUnmounted(() => emit('light', []));

watchEffect((onCleanup) => {
  hintedDice.value = dice.value[0]?.diceCount ?? null;
  onCleanup(() => (hintedDice.value = null));
});
</script>

<template>
  <div class="hint stack" role="group" aria-label="Hint">
    <div aria-live="polite">
      <p v-if="move" class="verdict row small">
        <GradeMark :grade="move.grade" />
        {{ move.label }} {{ move.grade === 'best' ? 'is best.' : `costs ${move.cost}.` }}
      </p>
      <template v-if="dice[0]">
        <h3>Roll {{ optionWords(dice[0]) }}</h3>
        <p class="dim small">The risk of getting stuck is {{ dice[0].risk }}.</p>
      </template>
      <h3 v-else-if="advised && toRaise.length > 0">
        Raise {{ named(toRaise) }} and shut {{ named(toFlip) }}
      </h3>
      <h3 v-else-if="advised">Shut {{ named(advised.tiles) }}</h3>
    </div>
    <RankingTable v-if="dice.length > 1" class="small" :goal="hint.goal" :options="dice" />
    <RankingTable
      v-else-if="hint.followUps.length > 0"
      class="small"
      :goal="hint.goal"
      :options="hint.options"
      :played="made"
    />
  </div>
</template>

<style scoped>
.hint {
  gap: 0.4rem;
  min-height: 0;
}

h3 {
  color: var(--good);
  font-size: 1.45rem;
  font-variant-numeric: lining-nums;
}

.verdict {
  gap: 0.4rem;
  margin-bottom: 0.3rem;
}
</style>
