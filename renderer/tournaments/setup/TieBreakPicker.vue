<script setup lang="ts">
import { COLUMNS, OF_OPPONENTS, type TieBreak } from '../../../electron/api/tournament-view.ts';

const chosen = defineModel<TieBreak[]>({ required: true });
/** Everyone in a league has the same opponents, so their strength is not on offer. */
defineProps<{ inLeague: boolean }>();

/** In this order, each format's usual ones read 1, 2, 3. */
const ALL: TieBreak[] = [
  'head-to-head',
  'buchholz',
  'sonneborn-berger',
  'average-score',
  'wins',
  'game-difference',
];
</script>

<template>
  <fieldset>
    <legend>Tie-breaks <span class="dim small">in the order that you choose them</span></legend>
    <label
      v-for="key in ALL.filter((one) => !inLeague || !OF_OPPONENTS.includes(one))"
      :key="key"
      class="choice small"
      :title="COLUMNS[key].meaning"
    >
      <input v-model="chosen" type="checkbox" :value="key" />
      {{ chosen.includes(key) ? `${chosen.indexOf(key) + 1}.` : '' }} {{ COLUMNS[key].name }}
    </label>
  </fieldset>
</template>

<style scoped>
fieldset {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem;
}

legend {
  margin-bottom: 0.3rem;
  padding: 0;
}

.choice {
  padding: 0.2em 0.6em;
}
</style>
