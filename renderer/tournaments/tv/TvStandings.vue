<script setup lang="ts">
import type { ColumnView, StandingsView } from '../../../electron/api/tournament-view.ts';
import StandingsTable from '../show/StandingsTable.vue';

defineProps<{ group: StandingsView; columns: readonly ColumnView[] }>();
</script>

<template>
  <div class="card"><StandingsTable :group="group" :columns="columns" brief /></div>
</template>

<style scoped>
.card {
  display: grid;
  padding: 0.25em 0.3em;
  border-radius: 0.5em;
}

/* The columns take only what their contents need, which leaves the most for the names. */
.card .standings {
  table-layout: auto;

  & :deep(:is(th, td)) {
    padding: 0.12em 0.35em;
  }

  & :deep(thead :is(th, th.number, th.place)) {
    width: 0;
    height: 0;

    &.name {
      width: auto;
    }
  }

  & :deep(caption) {
    padding-bottom: 0;
  }

  & :deep(.tie) {
    font-size: calc(1em / 1.2);
  }
}
</style>
