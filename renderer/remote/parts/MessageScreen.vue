<script setup lang="ts">
// A screen with one thing to say, and what to do about it.
import type { Component } from 'vue';
import PhoneFrame from './PhoneFrame.vue';

defineProps<{ icon: Component; heading: string; label?: string }>();
</script>

<template>
  <PhoneFrame :title="heading" :label="label">
    <div class="message stack" role="status">
      <span class="medal"><component :is="icon" /></span>
      <h1>{{ heading }}</h1>
      <div class="dim stack"><slot /></div>
    </div>
    <template v-if="$slots.actions" #actions><slot name="actions" /></template>
  </PhoneFrame>
</template>

<style scoped>
.message {
  align-items: center;
  margin: auto 0;
  padding: 0 0.75rem 4rem;
  font-size: 1.1rem;
  text-align: center;
}

.medal {
  display: grid;
  margin-bottom: 0.4rem;
  padding: 1.3rem;
  border: 1px solid var(--rule-strong);
  border-radius: 50%;
  background: var(--slate);
  box-shadow: var(--shadow);
  color: var(--brass);
  font-size: 2.2rem;

  & .lucide {
    stroke-width: 1.5;
  }
}
</style>
