<script setup lang="ts">
// A card for each table, four to a page. It is printed once it is marked as ready.
import { computedAsync } from '@vueuse/core';
import { nextTick } from 'vue';
import { useTopics, views } from '../../app/views.ts';
import QrCode from '../../components/QrCode.vue';
import '../print/paper.css';
import { useTableCodes } from './table-codes.ts';

const { id } = defineProps<{ id: string }>();

const codes = useTableCodes(id);
const hasCome = useTopics(['network', `phones:${id}`, `draw:${id}`]);
const ready = computedAsync(async () => {
  if (!hasCome.value) return undefined;
  await nextTick();
  // Fonts are asked for by the first layout, which a hidden window would put off.
  document.body.getBoundingClientRect();
  await document.fonts.ready;
  return true;
});
</script>

<template>
  <main class="paper codes" :data-ready="ready">
    <section v-for="{ table, name, url } in codes" :key="table">
      <p>{{ views[`draw:${id}`]?.settings.name }}</p>
      <h2>{{ name }}</h2>
      <QrCode class="code" :url="url" :label="`Code for ${name}`" />
      <p>
        <strong>Scan this to enter your scores.</strong><br />
        Your opponent confirms them on their own phone.
      </p>
    </section>
  </main>
</template>

<style scoped>
.codes {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
}

section {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 2mm;
  min-height: 118mm;
  padding: 5mm;
  border: 1px dashed #999;
  font-size: 11pt;
  overflow-wrap: anywhere;
  text-align: center;
  break-inside: avoid;
}

h2 {
  font-size: 24pt;
}

.code {
  width: 62mm;
}
</style>
