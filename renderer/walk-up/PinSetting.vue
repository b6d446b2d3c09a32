<script setup lang="ts">
import { shallowRef } from 'vue';
import { call } from '../app/bridge.ts';
import { explainError } from '../app/notices.ts';
import { views } from '../app/views.ts';

const pin = shallowRef('');
const again = shallowRef('');
const problem = shallowRef('');

async function set(): Promise<void> {
  problem.value = pin.value === again.value ? '' : 'The two are not the same.';
  if (problem.value) return;
  try {
    await call('lock.setPin', { pin: pin.value });
    pin.value = again.value = '';
  } catch (error) {
    problem.value = explainError(error);
  }
}
</script>

<template>
  <h3>PIN</h3>
  <div v-if="views.lock.hasPin" class="row">
    <p class="grow dim small" role="status">The PIN is set. Closing this locks the window.</p>
    <button type="button" class="button small" @click="call('lock.setPin', { pin: null })">
      Take it off
    </button>
  </div>
  <template v-else>
    <p class="dim small">4 to 12 digits keep strangers out of everything but the queue.</p>
    <div class="row" @keydown.enter.prevent="set">
      <input
        v-model="pin"
        class="field grow"
        type="password"
        inputmode="numeric"
        aria-label="New PIN"
        placeholder="PIN"
      />
      <input
        v-model="again"
        class="field grow"
        type="password"
        inputmode="numeric"
        aria-label="The PIN again"
        placeholder="Again"
      />
      <button type="button" class="button" @click="set">Set</button>
    </div>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
  </template>
</template>
