<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import type { GamePage } from '../../../electron/api/records-view.ts';
import { call } from '../../app/bridge.ts';
import { showNotice } from '../../app/notices.ts';
import { useQuery } from '../../app/use-query.ts';
import ModalDialog from '../../components/ModalDialog.vue';
import ScoreFields from '../../components/ScoreFields.vue';

const { game } = defineProps<{ game: GamePage }>();

const typed = ref<(number | '')[]>(game.sides.map(({ total }) => total ?? ''));
const winner = shallowRef<number>();

function scores(): { game: string; totals: (number | null)[]; winner?: number } {
  const totals = typed.value.map((total) => (total === '' ? null : total));
  return { game: game.id, totals, winner: winner.value };
}

const { data: wouldWin, problem } = useQuery(() => call('records.winnerWith', scores()), {
  showsProblem: true,
});
const outcome = computed(() => {
  if (wouldWin.value === undefined) return problem.value;
  const side = game.sides[wouldWin.value ?? -1];
  if (!side) return 'The win will be shared.';
  return `${side.name} will ${side.won ? 'still ' : ''}be the winner.`;
});

async function save(): Promise<void> {
  await call('records.setScores', scores());
  showNotice('The final scores have been set.');
}
</script>

<template>
  <ModalDialog title="Set the final scores" confirm="Set the scores" :action="save">
    <p class="dim">
      These become the result in the history, the leaderboards and each player’s record.
      <template v-if="game.hasPlay">
        The replay still shows the game as it was played.
        <template v-if="!game.totalIsTurn">Its turns still count in the averages.</template>
      </template>
    </p>
    <ScoreFields v-model="typed" :names="game.sides.map(({ name }) => name)" />
    <template v-if="game.sides.length > 1">
      <div class="row">
        <label class="eyebrow" for="winner">Winner</label>
        <select id="winner" v-model="winner" class="field grow">
          <option :value="undefined">The rules decide</option>
          <option v-for="({ name }, side) in game.sides" :key="side" :value="side">
            {{ name }} won
          </option>
        </select>
      </div>
      <p class="outcome" role="status">{{ outcome }}</p>
    </template>
  </ModalDialog>
</template>

<style scoped>
.outcome {
  min-height: 1lh;
  color: var(--brass-light);
  overflow-wrap: anywhere;
}
</style>
