<script setup lang="ts">
// Every phone screen: a bar, the body, and what is to be tapped next, within reach of a thumb.
import { watchEffect } from 'vue';

const { label = 'Shutbox', title } = defineProps<{
  /** Beside the mark in the bar: the game's rules, or the tournament's name. */
  label?: string;
  /** For the browser's tab. */
  title?: string;
  /** The body takes the height that is left, and the page does not scroll. */
  fitted?: boolean;
}>();

watchEffect(() => (document.title = title ? `${title} · Shutbox` : 'Shutbox'));
</script>

<template>
  <div class="phone" :class="{ fitted }">
    <header class="row">
      <span class="small-tile" aria-hidden="true">9</span>
      <span class="label grow">{{ label }}</span>
      <slot name="tools" />
    </header>
    <main class="stack"><slot /></main>
    <footer v-if="$slots.actions" class="stack"><slot name="actions" /></footer>
  </div>
</template>

<style scoped>
.phone {
  display: flex;
  flex: 1;
  flex-direction: column;
  width: min(100%, 36rem);
  margin: 0 auto;
}

header {
  gap: 0;
  min-height: 3rem;
  padding: env(safe-area-inset-top) calc(var(--gutter) - 0.5rem) 0 var(--gutter);
}

.small-tile {
  margin-right: 0.55rem;
  font-size: 1rem;
}

.label {
  font: 600 1.05rem/1.15 var(--serif);
}

main {
  flex: 1;
  padding: 0.5rem var(--gutter) 1rem;
}

footer {
  position: sticky;
  bottom: 0;
  z-index: 2;
  gap: 0.5rem;
  padding: 0.6rem var(--gutter) max(0.75rem, env(safe-area-inset-bottom));
  background: var(--room);
  box-shadow: 0 -0.4rem 0.6rem var(--room);
}

.fitted {
  & main {
    gap: 0.5rem;
    padding-block: 0;
  }

  & main:last-child {
    padding-bottom: max(0.75rem, env(safe-area-inset-bottom));
  }

  & footer {
    position: static;
    background: none;
    box-shadow: none;
  }
}
</style>
