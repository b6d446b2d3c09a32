<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import LiveTableCard from './LiveTableCard.vue';
import PageTurner from './PageTurner.vue';
import { TABLES_A_PAGE } from '../../../electron/api/entrant-view.ts';

const { count } = defineProps<{ count: number }>();

const wanted = shallowRef(0);
const sections = computed(() =>
  Array.from({ length: Math.ceil(count / TABLES_A_PAGE) }, (_, page) => {
    const [first, last] = [page * TABLES_A_PAGE + 1, Math.min(count, (page + 1) * TABLES_A_PAGE)];
    return { name: first === last ? `Table ${first}` : `Tables ${first} to ${last}`, pages: 1 };
  }),
);
const page = computed(() => Math.max(0, Math.min(wanted.value, sections.value.length - 1)));
const shown = computed(() =>
  [...Array(count).keys()].slice(page.value * TABLES_A_PAGE, (page.value + 1) * TABLES_A_PAGE),
);
</script>

<template>
  <PageTurner
    v-if="sections.length > 1"
    :sections="sections"
    :page="page"
    @turn="wanted = $event"
  />
  <LiveTableCard v-for="index in shown" :key="index" :index="index" />
</template>
