<script setup lang="ts">
import { encode } from 'uqr';
import { computed } from 'vue';

/** The blank margin that a QR code needs, in squares. */
const QUIET_ZONE = 4;

const { url, label = 'QR code of the link' } = defineProps<{ url: string; label?: string }>();

const code = computed(() => encode(url, { border: QUIET_ZONE, ecc: 'M' }));
const squares = computed(() =>
  code.value.data
    .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
    .join(''),
);
</script>

<template>
  <svg :viewBox="`0 0 ${code.size} ${code.size}`" role="img" :aria-label="label" :data-url="url">
    <path :d="squares" />
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  border-radius: 0.4rem;
  background: white;
  shape-rendering: crispEdges;
}
</style>
