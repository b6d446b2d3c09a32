<script setup lang="ts">
import { HardDrive } from '@lucide/vue';
import { computed } from 'vue';
import { call } from './bridge.ts';
import { views } from './views.ts';

const unsaved = computed(() => views.tables.all.filter((table) => table.unsaved));
const held = computed(() => unsaved.value.filter((table) => !table.unsaved?.playingOn));
const first = computed(() => held.value[0] ?? unsaved.value[0]);
const outlook = computed(() =>
  first.value?.unsaved?.retrying
    ? 'Shutbox keeps trying, and catches up as soon as it can.'
    : `Write down the result at ${first.value?.name}. The next game will be saved as usual.`,
);

async function playOn(): Promise<void> {
  await Promise.all(held.value.map(({ id }) => call('table.playOnUnsaved', { table: id })));
}
</script>

<template>
  <div v-if="first" class="banner row" role="alert">
    <HardDrive />
    <p class="grow">
      <strong>{{ held.length > 0 ? 'Play cannot be saved.' : 'Play is not being saved.' }}</strong>
      {{ first.unsaved?.message }} {{ outlook }}
    </p>
    <button v-if="held.length > 0" class="button" @click="playOn">Play on without saving</button>
  </div>
</template>

<style scoped>
.banner {
  padding: 0.5rem 1.6rem;
  background: var(--warn);
  color: white;
}
</style>
