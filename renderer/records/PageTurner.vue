<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue';

defineProps<{ page: number; hasMore: boolean; back: string; on: string }>();
const emit = defineEmits<{ turn: [by: -1 | 1] }>();
</script>

<template>
  <div v-if="page > 0 || hasMore" class="turner row small">
    <button
      type="button"
      class="button"
      data-repeats="page-back"
      :disabled="page === 0"
      @click="emit('turn', -1)"
    >
      <ChevronLeft />{{ back }}
    </button>
    <span class="dim">Page {{ page + 1 }}</span>
    <button
      type="button"
      class="button"
      data-repeats="page-on"
      :disabled="!hasMore"
      @click="emit('turn', 1)"
    >
      {{ on }}<ChevronRight />
    </button>
  </div>
</template>

<style scoped>
.turner {
  justify-content: space-between;
}
</style>
