<script setup lang="ts">
// A screen that nobody touches, read from five metres.
import { call } from '../app/bridge.ts';

defineProps<{
  /** Its content sets its own type and margins. */
  plain?: boolean;
}>();
</script>

<template>
  <main class="tv" :class="{ large: !plain }" @dblclick="call('window.fillScreen')"><slot /></main>
</template>

<style scoped>
.tv {
  position: relative;
  overflow: hidden;
  cursor: none;
}

/* One em is the smallest that a name may be: just over 32 px at 1920x1080. */
.large {
  padding: 0.6em 1em 0.7em;
  font-size: 1.44rem;
  font-variant-numeric: lining-nums;
  line-height: 1.2;

  & :deep(.eyebrow) {
    font-size: 0.74em;
  }
}
</style>
