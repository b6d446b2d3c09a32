<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { computed } from 'vue';
import type { ListPage } from '../../../electron/api/entrant-view.ts';
import { formatNight } from '../../components/locale.ts';

const { sections, page } = defineProps<Pick<ListPage, 'sections' | 'page'>>();
const emit = defineEmits<{ turn: [page: number] }>();

/** Every page of the section that is on show, and the first of each other. */
const stops = computed(() => {
  let end = 0;
  return sections.flatMap(({ name: title, night, pages }) => {
    const name = night ? `${title}, ${formatNight(night)}` : title;
    const start = end;
    end += pages;
    if (pages === 1 || page < start || page >= end) return { page: start, name };
    return Array.from({ length: pages }, (_, index) => ({
      page: start + index,
      name: `${name} (${index + 1} of ${pages})`,
    }));
  });
});
const last = computed(() => stops.value.at(-1)?.page ?? 0);

const choose = ({ target }: Event): void =>
  emit('turn', Number((target as HTMLSelectElement).value));
</script>

<template>
  <div v-if="stops.length > 1" class="turner row">
    <button
      class="button icon"
      aria-label="Page before"
      data-repeats="page-before"
      :disabled="page === 0"
      @click="emit('turn', page - 1)"
    >
      <ChevronLeft />
    </button>
    <select class="field grow" aria-label="Page" :value="page" @change="choose">
      <option v-for="stop in stops" :key="stop.page" :value="stop.page">{{ stop.name }}</option>
    </select>
    <button
      class="button icon"
      aria-label="Next page"
      data-repeats="next-page"
      :disabled="page >= last"
      @click="emit('turn', page + 1)"
    >
      <ChevronRight />
    </button>
  </div>
  <h2 v-else-if="stops[0]">{{ stops[0].name }}</h2>
</template>

<style scoped>
.turner {
  gap: 0.4rem;
}

select {
  width: 0;
  font-weight: 600;
}
</style>
