<script setup lang="ts">
import { computed } from 'vue';
import type { DrillProgress } from '../../../electron/api/practice-view.ts';
import ChartFigure from '../../components/ChartFigure.vue';
import { dateFormat } from '../../components/locale.ts';

const { sets } = defineProps<{ sets: readonly DrillProgress[] }>();

const SETS_DRAWN = 40;
const dayOf = dateFormat({ day: 'numeric', month: 'short' });
const KINDS = { mistakes: 'Own mistakes', traps: 'Traps' };

const drawn = computed(() => sets.slice(-SETS_DRAWN));
const labels = computed(() =>
  sets.map(({ dealtAt }, index) => `Set ${index + 1}, ${dayOf(dealtAt)}`).slice(-SETS_DRAWN),
);
const series = computed(() =>
  Object.entries(KINDS).map(([kind, name]) => ({
    name,
    values: drawn.value.map((set) => (set.kind === kind ? (100 * set.right) / set.answered : null)),
  })),
);
const sum = (key: 'right' | 'answered'): number => sets.reduce((all, set) => all + set[key], 0);
</script>

<template>
  <section class="card stack" aria-labelledby="progress-heading">
    <h2 id="progress-heading">Progress</h2>
    <template v-if="sets.length > 0">
      <p class="dim">{{ sum('right') }} right of {{ sum('answered') }} so far.</p>
      <ChartFigure
        class="grow"
        kind="line"
        description="The share of drills answered right, set by set"
        :labels="labels"
        :series="series"
        :format="(share) => `${Math.round(share)}%`"
        :min="0"
        :max="100"
      />
    </template>
    <p v-else class="dim">Do a set of drills, and the share that you get right is charted here.</p>
  </section>
</template>
