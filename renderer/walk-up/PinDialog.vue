<script setup lang="ts">
import { shallowRef } from 'vue';
import { call } from '../app/bridge.ts';
import ModalDialog from '../components/ModalDialog.vue';
import { whenLeftAlone } from './use-left-alone.ts';

const emit = defineEmits<{ opened: []; close: [] }>();

const pin = shallowRef('');
whenLeftAlone(20_000, () => emit('close'));

async function open(): Promise<void> {
  const typed = pin.value;
  pin.value = '';
  await call('lock.open', { pin: typed });
  emit('opened');
}
</script>

<template>
  <ModalDialog title="The landlord’s PIN" confirm="Unlock" :action="open" @close="emit('close')">
    <input
      v-model="pin"
      class="field"
      type="password"
      inputmode="numeric"
      aria-label="PIN"
      autofocus
    />
    <p class="dim small">Forgotten it? The guide to walk-up has the way back in.</p>
  </ModalDialog>
</template>
