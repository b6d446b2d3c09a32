<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core';
import { computed, shallowRef } from 'vue';
import { call } from '../app/bridge.ts';
import { useQuery } from '../app/use-query.ts';

const emit = defineEmits<{ on: [] }>();

const { data: networks, reload } = useQuery(() => call('network.list'));
useIntervalFn(reload, 3000);
const chosen = shallowRef('');
const address = computed({
  get() {
    const all = networks.value ?? [];
    return (all.find((one) => one.address === chosen.value) ?? all[0])?.address ?? '';
  },
  set: (value) => (chosen.value = value),
});

async function turnOn(): Promise<void> {
  await call('network.turnOn', { address: address.value });
  emit('on');
}
</script>

<template>
  <p v-if="networks?.length === 0" class="problem">
    This computer is on no network. Join the Wi-Fi or a phone’s hotspot.
  </p>
  <select
    v-else-if="networks && networks.length > 1"
    v-model="address"
    class="field"
    aria-label="Network"
  >
    <option v-for="network in networks" :key="network.address" :value="network.address">
      {{ network.address }} ({{ network.name }})
    </option>
  </select>
  <button type="button" class="button primary" :disabled="!address" @click="turnOn">
    Turn phones on
  </button>
</template>
