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
      v-for="({ place, name, total, won, left }, index) in finishers.slice(0, shown)"
      :key="index"
      :class="{ won }"
    >
      <small v-if="place !== null" class="place">{{ placeWords(place) }}</small>
      <small v-else-if="left" class="place">Left</small>
      <span class="whole-name" :title="name">{{ name }}</span>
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
  /* Unlike flex, a grid takes room only from the longest names. */
  display: grid;
  grid-auto-columns: minmax(0, max-content);
  grid-auto-flow: column;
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

/* Set apart, since a name can end in a number too. */
b {
  padding: 0 0.4rem;
  border-radius: 0.3rem;
  background: #ffffff1f;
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
