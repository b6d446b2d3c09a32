<script setup lang="ts">
import type { PrintSheet } from '../../../electron/api/tournament-calls.ts';
import { useView } from '../../app/views.ts';
import PaperSheets from './PaperSheets.vue';

const { id } = defineProps<{ id: string; sheet: PrintSheet }>();

const draw = useView(() => `draw:${id}` as const);
</script>

<template>
  <PaperSheets v-if="draw" :id="id" :live="draw" :sheet="sheet" />
</template>
