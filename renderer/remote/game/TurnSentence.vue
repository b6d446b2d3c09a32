<script setup lang="ts">
import type { Sentence } from './sentence.ts';

defineProps<{ sentence: Sentence; mine: boolean }>();
</script>

<template>
  <div class="sentence" :class="{ mine }" role="status" aria-label="What happens next">
    <h1 :style="{ '--letters': sentence.text.length }">{{ sentence.text }}</h1>
    <p v-if="sentence.detail">{{ sentence.detail }}</p>
  </div>
</template>

<style scoped>
/* Tall enough for all but the longest, so that the tiles stay put from one sentence to the next. */
.sentence {
  container-type: inline-size;
  display: grid;
  align-content: center;
  gap: 0.1rem;
  min-height: clamp(5rem, 12.5dvh, 7.5rem);
  padding: 0.2rem 0.5rem;
  border-radius: var(--radius-large);
  text-align: center;
}

h1 {
  font-size: clamp(1.25rem, 180cqw / var(--letters), clamp(2.1rem, 5.2dvh, 3.2rem));
  line-height: 1.05;
}

p {
  color: var(--cream-dim);
  font-size: clamp(var(--fine-print), 2dvh, 1.1rem);
  line-height: 1.2;
  text-wrap: balance;
}

.mine {
  background: var(--brass-light);
  box-shadow: 0 0 1.4rem #dfb96559;
  color: var(--ink);
  animation: arrive 450ms ease-out 2;

  & p {
    color: inherit;
    font-weight: 500;
  }
}

@keyframes arrive {
  40% {
    box-shadow: 0 0 2rem 0.5rem var(--brass-light);
  }
}
</style>
