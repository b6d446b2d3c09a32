<script setup lang="ts">
import type { Prompt } from '../../electron/api/table-view.ts';
import FitBox from '../components/FitBox.vue';

defineProps<{ prompt: Prompt }>();
</script>

<template>
  <FitBox class="prompt" :class="prompt.kind" :content="prompt.text + prompt.detail" :largest="3.2">
    <div class="words">
      <h2>{{ prompt.text }}</h2>
      <p>{{ prompt.detail }}</p>
    </div>
  </FitBox>
</template>

<style scoped>
.prompt {
  border-radius: 0.6em;
}

.words {
  align-self: center;
  padding: 0 1rem;
  text-align: center;
  overflow-wrap: anywhere;
}

h2 {
  font-size: 1em;
  text-wrap: balance;
}

p {
  color: var(--cream-dim);
  font-size: max(1.44rem, 0.4em);
}

.over h2 {
  color: var(--brass-light);
}

.warning,
.missed {
  background: var(--warn);
  color: white;

  & p {
    color: inherit;
  }
}
</style>
