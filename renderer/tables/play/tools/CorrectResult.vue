<script setup lang="ts">
import { Pencil } from '@lucide/vue';
import { shallowRef, watch } from 'vue';
import type { GameView, TableView } from '../../../../electron/api/table-view.ts';
import ModalDialog from '../../../components/ModalDialog.vue';
import GameLog from '../GameLog.vue';
import ScoreBoard from '../ScoreBoard.vue';

const { game } = defineProps<{ table: TableView; game: GameView }>();

const open = shallowRef(false);
/** The result before the latest correction that changed it. */
const before = shallowRef<string>();

watch(
  () => game.result?.headline,
  (_now, was) => (before.value = was),
);
watch(open, () => (before.value = undefined));
</script>

<template>
  <button v-if="!game.tournament && !game.practice" class="button large" @click="open = true">
    <Pencil />Correct…
  </button>
  <ModalDialog v-if="open" title="Correct this game" wide reading @close="open = false">
    <p class="dim">
      Choose the pencil beside a roll or a typed score.
      <span aria-live="polite">
        {{ before ? `The result has changed from “${before}” to:` : 'As it stands:' }}
        <strong>{{ game.result?.headline }}</strong>
      </span>
    </p>
    <div class="sheets">
      <div><ScoreBoard :sheet="game.sheet" /></div>
      <div><GameLog :table="table" :game="game" /></div>
    </div>
  </ModalDialog>
</template>

<style scoped>
span {
  display: block;
}

strong {
  color: var(--brass-light);
}

.sheets {
  display: grid;
  grid-template: min(30rem, 60vh) / minmax(0, 2fr) minmax(0, 3fr);
  gap: 0.9rem;

  & > div {
    display: flex;
    flex-direction: column;
  }
}
</style>
