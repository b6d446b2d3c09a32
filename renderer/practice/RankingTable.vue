<script setup lang="ts">
import type { OptionView } from '../../electron/api/practice-view.ts';
import ScrollingTable from '../components/ScrollingTable.vue';
import GradeMark from './GradeMark.vue';

defineProps<{
  goal: string;
  options: readonly OptionView[];
  /** Which of them the player chose. */
  played?: number | null;
}>();
</script>

<template>
  <ScrollingTable class="ranking" label="Choices, best first">
    <thead>
      <tr>
        <th scope="col">{{ options[0]?.tiles.length ? 'Shut' : 'Roll' }}</th>
        <th scope="col" class="number">{{ goal }}</th>
        <th scope="col" class="number">Cost</th>
        <th scope="col" class="number">Stuck next roll</th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="({ label, tiles, value, cost, grade, risk }, index) in options"
        :key="index"
        :class="{ played: index === played, best: grade === 'best' }"
      >
        <th scope="row">
          <span class="row">
            <GradeMark :grade="grade" />{{ tiles.toSorted((a, b) => b - a).join('+') || label }}
            <span v-if="index === played" class="unseen">(played)</span>
          </span>
        </th>
        <td class="number">{{ value }}</td>
        <td class="number">{{ grade === 'best' ? 'best' : cost }}</td>
        <td class="number">{{ risk }}</td>
      </tr>
    </tbody>
  </ScrollingTable>
</template>

<style scoped>
.ranking {
  min-height: 0;
  color: var(--cream-dim);

  & :is(th, td) {
    padding: 0.3em;
  }

  & thead th {
    font: 500 0.8em/1.15 var(--sans);
    letter-spacing: 0;
    text-transform: none;
    vertical-align: bottom;
    white-space: normal;
  }
}

.row {
  gap: 0.4em;
  color: var(--cream);
  font: 600 1.1em var(--serif);
  font-variant-numeric: lining-nums;
  white-space: nowrap;
}

.best td {
  color: var(--good);
}

/* However long the list, what was played stays in sight. */
.played {
  position: sticky;
  inset-block: 0;
  background: var(--slate-raised);
  outline: 1px solid var(--brass);
  outline-offset: -1px;
}
</style>
