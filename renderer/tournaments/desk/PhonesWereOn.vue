<script lang="ts">
const leftOff = reactive(new Set<string>());
</script>

<script setup lang="ts">
// Shutbox never listens on the network unasked, so after a restart it offers to.
import { Smartphone } from '@lucide/vue';
import { computed, reactive } from 'vue';
import { call } from '../../app/bridge.ts';
import { views } from '../../app/views.ts';

const { id } = defineProps<{ id: string }>();

const address = computed(() => (leftOff.has(id) ? null : views[`desk:${id}`]?.phonesWereAt));
</script>

<template>
  <div v-if="address" class="were-on row" role="status">
    <Smartphone />
    <span class="grow">The phone view was on when Shutbox stopped, and is off now.</span>
    <button class="button small primary" @click="call('phones.start', { id, address })">
      Turn it back on
    </button>
    <button class="button small" @click="leftOff.add(id)">Leave it off</button>
  </div>
</template>

<style scoped>
.were-on {
  padding: 0.4rem 0.5rem 0.4rem 1rem;
  border: 1px solid var(--brass);
  border-radius: var(--radius);
  background: var(--slate);
}
</style>
