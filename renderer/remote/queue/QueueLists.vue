<script setup lang="ts">
import { Crown } from '@lucide/vue';
import type { WalkUpView } from '../../../electron/api/walk-up-view.ts';

defineProps<{ night: WalkUpView; me?: number }>();
</script>

<template>
  <section v-if="night.holder || night.queue.length > 0" class="card">
    <h2>The queue</h2>
    <ol>
      <li v-if="night.holder" class="row" :class="{ me: night.holder.id === me }">
        <span class="mark"><Crown role="img" aria-label="Stays on" /></span>
        <span class="grow">{{ night.holder.name }}</span>
      </li>
      <li
        v-for="({ id, name }, index) in night.queue"
        :key="id"
        class="row"
        :class="{ me: id === me }"
      >
        <span class="mark">{{ index + 1 }}</span>
        <span class="grow">{{ name }}</span>
      </li>
    </ol>
  </section>
  <section v-if="night.best.length > 0" class="card">
    <h2>Tonight’s best</h2>
    <ol>
      <li
        v-for="{ id, name, place, score } in night.best"
        :key="id ?? 0"
        class="row"
        :class="{ me: id === me }"
      >
        <span class="mark">{{ place }}</span>
        <span class="grow">{{ name }}</span>
        <strong>{{ score }}</strong>
      </li>
    </ol>
  </section>
  <section class="card">
    <h2>How to play</h2>
    <p class="dim">{{ night.howToPlay.join(' ') }}</p>
  </section>
</template>

<style scoped>
h2 {
  margin-bottom: 0.5rem;
  color: var(--brass);
  font-size: 1.2rem;
}

li {
  margin: 0 -0.4rem;
  padding: 0.35rem 0.5rem 0.35rem 0.2rem;
  border-radius: var(--radius);
  font: 550 1.15rem/1.25 var(--serif);
  font-variant-numeric: lining-nums tabular-nums;
}

.mark {
  display: grid;
  flex: none;
  place-items: center;
  width: 2.1rem;
  color: var(--brass);
}

.me {
  background: var(--brass-sheen) var(--brass);
  color: var(--ink);

  & .mark {
    color: inherit;
  }
}
</style>
