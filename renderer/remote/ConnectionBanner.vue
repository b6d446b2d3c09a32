<script setup lang="ts">
// Shown while the connection is lost. It lies over the bar, so that nothing under a thumb moves.
import { WifiOff } from '@lucide/vue';
import { useOnline, useTimeout } from '@vueuse/core';
import { shallowRef } from 'vue';
import ModalDialog from '../components/ModalDialog.vue';

defineProps<{ refusal: string | null }>();

/** Most losses are mended before anybody could read about them. */
const isNoticeable = useTimeout(600);
const isLasting = useTimeout(15_000);
const isOnline = useOnline();
const wasRead = shallowRef(false);
</script>

<template>
  <p v-if="isNoticeable" class="banner row" role="alert">
    <WifiOff />{{ refusal ?? (isOnline ? 'Reconnecting…' : 'You are offline. Reconnecting…') }}
  </p>
  <ModalDialog
    v-if="isLasting && isOnline && !refusal && !wasRead"
    title="The host cannot be reached"
    reading
    @close="wasRead = true"
  >
    <p>Shutbox may have been closed, or you may have left the host’s Wi-Fi.</p>
    <p class="dim">Nothing is lost. Keep this page open: it carries on when the host is back.</p>
  </ModalDialog>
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
