<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { useTemplateRef } from 'vue';
import type { Dice, DiceCount } from '../../../../electron/api/table-view.ts';
import DicePad from '../../../components/DicePad.vue';
import ModalDialog from '../../../components/ModalDialog.vue';

defineProps<{
  title: string;
  counts: readonly DiceCount[];
  enter: (dice: Dice) => Promise<void>;
}>();

const pad = useTemplateRef('pad');

useEventListener(window, 'keydown', (event) => {
  if (pad.value?.takeKey(event)) event.preventDefault();
});
</script>

<template>
  <ModalDialog v-slot="{ attempt }" :title="title">
    <DicePad ref="pad" class="pad" :counts="counts" @roll="attempt(() => enter($event))" />
  </ModalDialog>
</template>

<style scoped>
.pad {
  margin-top: 0.6rem;
}
</style>
