<script setup lang="ts">
// A table that scrolls within its own bounds, by keyboard too.
defineProps<{ label: string }>();
</script>

<template>
  <div class="scrolling" role="group" :aria-label="label" tabindex="0">
    <table class="data-table">
      <slot />
    </table>
  </div>
</template>

<style scoped>
.scrolling {
  position: relative;
  overflow: auto;
}
</style>
