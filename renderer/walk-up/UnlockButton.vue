<script setup lang="ts">
import { Lock } from '@lucide/vue';
import { shallowRef } from 'vue';
import PinDialog from './PinDialog.vue';

const asking = shallowRef(false);
</script>

<template>
  <button class="button" @click="asking = true"><Lock />Unlock</button>
  <PinDialog v-if="asking" @close="asking = false" />
</template>
