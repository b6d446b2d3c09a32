<script setup lang="ts">
// Names with a figure each, as large as the space allows. The page with whoever is up stays on show.
import FitBox from '../components/FitBox.vue';
import type { RankedName } from './ranked-names.ts';
import { listSection } from './sections.ts';
import { usePages, useTurning } from './use-pages.ts';

const { rows, label } = defineProps<{ rows: readonly RankedName[]; label: string }>();

const ON_A_PAGE = 48;

const { shown, next, squeeze } = usePages(
  () => [listSection(label, rows, ON_A_PAGE, (page) => page)],
  (page) => page.some(({ mark }) => mark === 'up'),
);
useTurning(next);
</script>

<template>
  <FitBox v-if="shown" :content="shown" :largest="3" :columns="3" @overflow="squeeze">
    <ol :aria-label="label" :style="{ '--count': shown.page.length }">
      <li v-for="({ place, name, figure, mark }, index) in shown.page" :key="index" :class="mark">
        <span v-if="place" class="place">{{ place }}</span>
        <span class="whole-name">{{ name }}</span>
        <span class="figure">{{ figure }}</span>
      </li>
    </ol>
  </FitBox>
</template>

<style scoped>
ol {
  --down: round(up, var(--count) / var(--across), 1);

  display: grid;
  grid-auto-flow: column;
  grid-template: repeat(var(--down), auto) / repeat(var(--across), minmax(min-content, 1fr));
  align-self: center;
  min-height: min(100cqh, 3em * var(--down));
  gap: 0.14em 0.6em;
  font: 600 1em/1.2 var(--serif);
}

li {
  display: flex;
  align-items: center;
  gap: 0.5em;
  padding: 0.08em 0.45em;
  border: 1px solid var(--rule);
  border-radius: 0.3em;
  background: var(--slate);
}

.place {
  min-width: 1.1em;
  color: var(--brass);
}

.figure {
  min-width: 1.25em;
  margin-left: auto;
  text-align: right;
  white-space: nowrap;
}

.up,
.first {
  background: var(--brass-sheen) var(--brass);
  color: var(--ink);

  & .place {
    color: inherit;
  }
}

.out {
  color: var(--cream-dim);
  text-decoration: line-through;
}
</style>
