<script setup lang="ts">
// A game's result on one line: each place, name and total.
import { computed } from 'vue';
import type { GameLine } from '../../electron/api/records-view.ts';
import { formatScore } from '../components/format.ts';
import { finishersOf, placeWords } from './finishers.ts';

const { game, most = Infinity } = defineProps<{ game: GameLine; most?: number }>();

const finishers = computed(() => finishersOf(game));
/** Saying how many more there are takes the room of one. */
const shown = computed(() => (finishers.value.length > most ? most - 1 : most));
</script>

<template>
  <span class="finishers">
    <span
      v-for="({ place, name, total, won }, index) in finishers.slice(0, shown)"
      :key="index"
      :class="{ won }"
    >
      <small v-if="place !== null" class="place">{{ placeWords(place) }}</small>
      <span class="clip" :title="name">{{ name }}</span>
      <span v-if="won" class="unseen">won</span>
      <b v-if="total !== null">{{ formatScore(total) }}</b>
    </span>
    <small v-if="finishers.length > most" class="dim"
      >and {{ finishers.length - shown }} more</small
    >
  </span>
</template>

<style scoped>
.finishers {
  position: relative;
  display: flex;
  align-items: baseline;
  column-gap: 1.2rem;
  font: 500 1.2rem/1.35 var(--serif);

  & > span {
    display: flex;
    align-items: baseline;
    gap: 0.4rem;
    min-width: 0;
  }
}

b,
small {
  font: 500 0.95rem var(--sans);
  white-space: nowrap;
}

.place {
  color: var(--cream-dim);
  font-size: 0.78rem;
}

.won {
  color: var(--brass-light);
  font-weight: 650;

  & .place {
    color: inherit;
  }

  &::before {
    content: '★' / '';
    font: 0.9rem var(--sans);
  }
}
</style>
