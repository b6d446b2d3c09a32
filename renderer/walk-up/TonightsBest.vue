<script setup lang="ts">
import { Trophy } from '@lucide/vue';
import type { BoardLine } from '../../electron/api/walk-up-view.ts';
import FittedList from './FittedList.vue';
import NameLine from './NameLine.vue';

defineProps<{ best: readonly BoardLine[] }>();
</script>

<template>
  <section class="panel" aria-label="Tonight’s best">
    <h2><Trophy />Tonight’s best</h2>
    <p v-if="best.length === 0" class="empty">The first score of the night goes to the top.</p>
    <FittedList v-else v-slot="{ item }" :items="best">
      <NameLine :name="item.name" :mark="item.place" :lit="item.place === 1">
        {{ item.score }}
      </NameLine>
    </FittedList>
  </section>
</template>
