<script setup lang="ts">
import { shallowRef } from 'vue';
import ModalDialog from '../../../components/ModalDialog.vue';

defineProps<{ title: string; confirm: string; enter: (score: number) => Promise<void> }>();

const score = shallowRef<number | ''>('');
</script>

<template>
  <ModalDialog :title="title" :confirm="confirm" :action="() => enter(Number(score))">
    <input
      v-model="score"
      class="field"
      type="number"
      min="0"
      max="999999999999999"
      required
      aria-label="Score"
    />
    <p class="dim"><slot /> For a shut box, type 0.</p>
  </ModalDialog>
</template>
