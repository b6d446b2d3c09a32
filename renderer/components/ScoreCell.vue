<script setup lang="ts">
import type { SheetCell } from '../../electron/api/table-view.ts';
import { formatScore } from './format.ts';

defineProps<{ cell: SheetCell | null }>();

const NOTES = { shut: 'shut', foul: 'foul', forfeit: 'forfeit', credited: 'given' };
</script>

<template>
  <span :class="cell?.mark">
    {{ formatScore(cell?.value ?? null) }}<small v-if="cell?.mark"> {{ NOTES[cell.mark] }}</small>
  </span>
</template>

<style scoped>
span {
  white-space: nowrap;
}

small {
  margin-left: 0.25em;
  font: 500 max(var(--fine-print), 0.55em) var(--sans);
}

.shut {
  color: var(--brass-light);
}
</style>
