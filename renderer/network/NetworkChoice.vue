<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import type { LocalNetwork } from '../../electron/api/network-calls.ts';
import { call } from '../app/bridge.ts';

const { networks } = defineProps<{ networks: readonly LocalNetwork[] }>();
const emit = defineEmits<{ on: [] }>();

const chosen = shallowRef('');
const address = computed({
  get: () => (networks.find((one) => one.address === chosen.value) ?? networks[0])?.address ?? '',
  set: (value) => (chosen.value = value),
});

async function turnOn(): Promise<void> {
  await call('network.turnOn', { address: address.value });
  emit('on');
}
</script>

<template>
  <p v-if="networks.length === 0" class="problem">
    This computer is on no network. Join the Wi-Fi or a phone’s hotspot.
  </p>
  <select v-else-if="networks.length > 1" v-model="address" class="field" aria-label="Network">
    <option v-for="network in networks" :key="network.address" :value="network.address">
      {{ network.address }} ({{ network.name }})
    </option>
  </select>
  <button type="button" class="button primary" :disabled="!address" @click="turnOn">
    Turn phones on
  </button>
</template>
