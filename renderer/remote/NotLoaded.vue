<script setup lang="ts">
import { RotateCw, WifiOff } from '@lucide/vue';
import MessageScreen from './parts/MessageScreen.vue';

defineOptions({ inheritAttrs: false });

function reload(): void {
  location.reload();
}
</script>

<template>
  <MessageScreen :icon="WifiOff" heading="This page did not arrive whole">
    <p>The connection dropped while it was loading.</p>
    <template #actions>
      <button class="button large primary" @click="reload"><RotateCw />Try again</button>
    </template>
  </MessageScreen>
</template>
