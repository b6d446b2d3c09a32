<script setup lang="ts">
import { ref, shallowRef } from 'vue';
import type { GamePage } from '../../../electron/api/records-view.ts';
import { call } from '../../app/bridge.ts';
import { showNotice } from '../../app/notices.ts';
import ModalDialog from '../../components/ModalDialog.vue';
import ScoreFields from '../../components/ScoreFields.vue';

const { game } = defineProps<{ game: GamePage }>();

const typed = ref<(number | '')[]>(game.sides.map(({ total }) => total ?? ''));
const winner = shallowRef(winnerDespiteTotals());

/** Kept only where the totals leave it open, as after a play-off. Otherwise new totals decide. */
function winnerDespiteTotals(): number | undefined {
  const [won, ...others] = game.sides.filter((side) => side.won);
  if (!won || others.length > 0) return undefined;
  const open = game.sides.some((side) => side !== won && [null, won.total].includes(side.total));
  return open ? game.sides.indexOf(won) : undefined;
}

async function save(): Promise<void> {
  const totals = typed.value.map((total) => (total === '' ? null : total));
  await call('records.setScores', { game: game.id, totals, winner: winner.value });
  showNotice('The final scores have been set.');
}
</script>

<template>
  <ModalDialog title="Set the final scores" confirm="Set the scores" :action="save">
    <p class="dim">
      These become the result in the history, the leaderboards and each player’s record.
      <template v-if="game.hasPlay">The replay still shows the game as it was played.</template>
    </p>
    <ScoreFields v-model="typed" :names="game.sides.map(({ name }) => name)" />
    <select v-if="game.sides.length > 1" v-model="winner" class="field" aria-label="Winner">
      <option :value="undefined">The scores decide</option>
      <option v-for="({ name }, side) in game.sides" :key="side" :value="side">
        {{ name }} won
      </option>
    </select>
  </ModalDialog>
</template>
