<script setup lang="ts">
import { Dices } from '@lucide/vue';
import { computed } from 'vue';
import type { SheetView } from '../../electron/api/table-view.ts';
import { formatScore } from '../components/format.ts';
import NameLine from './NameLine.vue';

const MOST = 4;

const { sheet } = defineProps<{ sheet: SheetView; isOver: boolean }>();

/** A game has one turn each, so any further column is a play-off. */
const isPlayOff = computed(() => sheet.columns.length > 1);

const contenders = computed(() => {
  const present = sheet.rows.filter(({ status }) => status !== 'left');
  if (!isPlayOff.value) return present;
  const level = present.find(({ isUp, leads }) => isUp || leads)?.cells.at(-2)?.value;
  return present.filter(({ cells }) => cells.at(-2)?.value === level);
});

const title = computed(() => {
  if (isPlayOff.value) return 'Play-off';
  return contenders.value.length > MOST ? `${contenders.value.length} at the box` : 'At the box';
});

/** Of a long list: who leads, who is up, and those who follow. */
const rows = computed(() => {
  const present = contenders.value;
  const up = present.findIndex(({ isUp }) => isUp);
  const leader = present.filter(({ leads }) => leads).slice(0, 1);
  const wanted = [...new Set([...leader, ...present.slice(Math.max(up, 0)), ...present])];
  return present.filter((row) => wanted.indexOf(row) < MOST);
});
</script>

<template>
  <section class="panel" aria-label="Scores">
    <h2><Dices />{{ title }}</h2>
    <NameLine
      v-for="row in rows"
      :key="row.player"
      :name="row.name"
      :lit="isOver ? row.leads : row.isUp"
    >
      {{ formatScore(isPlayOff ? (row.cells.at(-1)?.value ?? null) : row.total) }}
    </NameLine>
  </section>
</template>
