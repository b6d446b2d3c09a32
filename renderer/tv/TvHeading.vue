<script setup lang="ts">
defineProps<{ title: string }>();
</script>

<template>
  <header class="row">
    <h1 :style="{ '--letters': title.length }">{{ title }}</h1>
    <p class="dim"><slot /></p>
  </header>
</template>

<style scoped>
header {
  align-items: baseline;
  justify-content: space-between;
  gap: 1.2em;
  padding-bottom: 0.15em;
  border-bottom: 1px solid var(--rule-strong);
}

h1 {
  color: var(--brass-light);
  font-size: clamp(1em, 40em / var(--letters), 1.6em);
  overflow-wrap: anywhere;
}

p {
  font: 500 1.1em/1.2 var(--serif);
  text-align: right;
}
</style>
