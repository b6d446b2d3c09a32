<script setup lang="ts">
// Lies over the bar, so that nothing under a thumb moves when it comes or goes.
import { WifiOff } from '@lucide/vue';

defineProps<{ text: string }>();
</script>

<template>
  <p class="banner row" role="alert"><WifiOff />{{ text }}</p>
</template>

<style scoped>
.banner {
  position: fixed;
  inset: 0 0 auto;
  z-index: 10;
  justify-content: center;
  min-height: 3rem;
  padding: max(0.3rem, env(safe-area-inset-top)) var(--gutter) 0.3rem;
  background: var(--warn);
  color: white;
  font-weight: 600;
  line-height: 1.2;
}
</style>
