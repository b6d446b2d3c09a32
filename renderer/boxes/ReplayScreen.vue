<script setup lang="ts">
import { FolderOpen } from '@lucide/vue';
import { computed, onUnmounted, shallowRef, watch } from 'vue';
import { formatMoment } from '../components/format.ts';
import { formatCount } from '../components/locale.ts';
import { openCapture, openedCapture } from './open-capture.ts';
import ReplayedGame from './ReplayedGame.vue';

const chosen = shallowRef(0);
/** Counts the captures, so that each has a playback of its own. */
const openings = shallowRef(0);
const game = computed(() => openedCapture.value?.games[chosen.value]);
const differs = computed(() =>
  openedCapture.value?.games.some(({ difference }) => difference !== null),
);

// A dispute is nearly always about the latest game.
watch(openedCapture, (opened) => (chosen.value = (opened?.games.length ?? 1) - 1), {
  immediate: true,
});
watch(openedCapture, () => openings.value++);
onUnmounted(() => (openedCapture.value = null));
</script>

<template>
  <main class="replay stack">
    <header class="row">
      <div class="grow">
        <h1 class="clip">
          {{ openedCapture ? `Replay of ${openedCapture.file}` : 'Replay a capture' }}
        </h1>
        <p v-if="openedCapture" class="small" :class="differs ? 'problem' : 'dim'">
          {{ openedCapture.conclusion }} Bad frames: {{ formatCount(openedCapture.badFrames) }}.
        </p>
      </div>
      <select v-if="game" v-model="chosen" class="field" aria-label="Game">
        <option
          v-for="({ title, startedAt }, index) in openedCapture?.games"
          :key="index"
          :value="index"
        >
          {{ formatMoment(startedAt) }} · {{ title }}
        </option>
      </select>
      <button class="button" @click="openCapture"><FolderOpen />Open a capture…</button>
    </header>
    <ReplayedGame v-if="game" :key="`${openings} ${chosen}`" class="grow" :game="game" />
    <p v-else class="card dim">
      Open a capture that was saved from a table’s Diagnostics during a game, or after it.
    </p>
  </main>
</template>

<style scoped>
.replay {
  padding: 0.2rem var(--gutter) 1.2rem;
}

h1 {
  font-size: 1.8rem;
  line-height: 1.25;
}

select {
  max-width: 26rem;
  text-overflow: ellipsis;
}
</style>
