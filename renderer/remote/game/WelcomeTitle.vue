<script setup lang="ts">
import TitleTiles from '../../tables/start/TitleTiles.vue';
</script>

<template>
  <div class="hero">
    <TitleTiles />
    <p role="status"><slot /></p>
  </div>
</template>

<style scoped>
.hero {
  display: grid;
  gap: 0.9rem;
  margin-top: auto;
  padding-bottom: 0.3rem;
  font: 500 1.15rem/1.3 var(--serif);
  text-align: center;
  text-wrap: balance;
}
</style>
