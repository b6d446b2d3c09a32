<script setup lang="ts">
// A name on one line. When it is cut short it keeps the number that tells namesakes apart.
import { computed } from 'vue';

const { name } = defineProps<{ name: string }>();

/** The numbers are at the odd places. */
const parts = computed(() => name.split(/( \(\d+\))/));
</script>

<template>
  <span v-if="parts.length === 1" class="clip" :title="name">{{ name }}</span>
  <span v-else class="numbered clip" :title="name">
    <span
      v-for="(part, index) in parts"
      :key="index"
      :class="{ clip: index % 2 === 0 }"
      v-text="part"
    />
  </span>
</template>

<style scoped>
.numbered {
  display: flex;

  & > span {
    white-space: pre;
  }
}
</style>
