<script setup lang="ts">
import type { ColumnView } from '../../../electron/api/tournament-view.ts';

defineProps<{ columns: readonly ColumnView[] }>();
</script>

<template>
  <dl class="dim small">
    <div v-for="{ key, name, meaning } in columns" :key="key">
      <dt>{{ name }}:</dt>
      <dd>{{ meaning }}.</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  margin: 0.5rem 0 1.3rem;
}

dt,
dd {
  display: inline;
  margin-right: 0.3em;
}
</style>
