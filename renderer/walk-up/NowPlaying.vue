<script setup lang="ts">
import { Dices } from '@lucide/vue';
import { computed } from 'vue';
import type { SheetView } from '../../electron/api/table-view.ts';
import { formatScore } from '../components/format.ts';
import NameLine from './NameLine.vue';

const MOST = 4;

const { sheet } = defineProps<{ sheet: SheetView; isOver: boolean }>();

/** Of a long list: who leads, who is up, and those who follow. */
const rows = computed(() => {
  const present = sheet.rows.filter(({ status }) => status !== 'left');
  const up = present.findIndex(({ isUp }) => isUp);
  const leader = present.filter(({ leads }) => leads).slice(0, 1);
  const wanted = [...new Set([...leader, ...present.slice(Math.max(up, 0)), ...present])];
  return present.filter((row) => wanted.indexOf(row) < MOST);
});
</script>

<template>
  <section class="panel" aria-label="Scores">
    <h2><Dices />At the box</h2>
    <NameLine
      v-for="row in rows"
      :key="row.player"
      :name="row.name"
      :lit="isOver ? row.leads : row.isUp"
    >
      {{ formatScore(row.total) }}
    </NameLine>
  </section>
</template>
