<script setup lang="ts">
// The one thing besides the prompt that the room should know: time running out, a score to claim, or the news.
import { Hourglass, Star } from '@lucide/vue';
import { shallowRef, watchEffect } from 'vue';
import type { WalkUpBoxView, WalkUpView } from '../../electron/api/walk-up-view.ts';

const COUNTED_FROM = 30;

const { night, box } = defineProps<{ night: WalkUpView; box: WalkUpBoxView; inGame: boolean }>();

/** Null until the last seconds, so that an idle screen draws nothing. */
const seconds = shallowRef<number | null>(null);

watchEffect((onCleanup) => {
  const at = box.countdown?.at;
  let timer: number | undefined;
  function tick(): void {
    const left = at === undefined ? Infinity : Math.max(at - Date.now(), 0);
    const untilCounted = left - COUNTED_FROM * 1000;
    seconds.value = untilCounted > 0 ? null : Math.ceil(left / 1000);
    if (left > 0 && left < Infinity)
      timer = window.setTimeout(tick, untilCounted > 0 ? untilCounted : left % 1000 || 1000);
  }
  tick();
  onCleanup(() => clearTimeout(timer));
});
</script>

<template>
  <p v-if="box.countdown && seconds !== null" class="news urgent" role="timer">
    <Hourglass />{{ box.countdown.text }} {{ seconds }} s
  </p>
  <p v-else-if="night.claim" class="news offer">
    <Star />A guest scored {{ night.claim.score }}. Was it you? <slot />
  </p>
  <p v-else-if="!inGame" class="news dim">{{ night.news }}</p>
  <p v-else-if="night.best[0]" class="news dim">
    Best tonight: {{ night.best[0].score }}, by {{ night.best[0].name }}
  </p>
</template>

<style scoped>
.news {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.7rem;
  padding: 0 1rem;
  border-radius: var(--radius-large);
  font: 500 1.5rem/1.12 var(--serif);
  font-variant-numeric: lining-nums tabular-nums;
  overflow-wrap: anywhere;
  text-align: center;
}

.offer,
.urgent {
  border: 1px solid var(--brass);
  background: var(--slate);
  color: var(--brass-light);
}

.urgent {
  border-color: var(--warn-light);
  color: var(--warn-light);
}
</style>
