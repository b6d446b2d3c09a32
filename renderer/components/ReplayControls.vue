<script setup lang="ts">
import {
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  Pause,
  Play,
  SkipBack,
} from '@lucide/vue';
import type { Replay } from '../../electron/api/records-view.ts';
import IconButton from './IconButton.vue';
import { formatCount } from './locale.ts';
import type { Playback } from './use-playback.ts';

const { playback } = defineProps<{ replay: Replay; playback: Playback }>();
const { step, playing, goTo, toggle, skipTurn } = playback;

function slide({ target }: Event): void {
  goTo((target as HTMLInputElement).valueAsNumber);
}
</script>

<template>
  <div class="controls row" role="group" aria-label="Replay">
    <button class="button primary" title="Space" @click="toggle">
      <component :is="playing ? Pause : Play" />{{ playing ? 'Pause' : 'Play' }}
    </button>
    <IconButton label="To the start (Home)" :icon="SkipBack" @click="goTo(0)" />
    <IconButton
      label="A turn back (Page Up)"
      :icon="ChevronsLeft"
      data-repeats="step"
      @click="skipTurn(-1)"
    />
    <IconButton
      label="A step back (←)"
      :icon="ChevronLeft"
      data-repeats="step"
      @click="goTo(step - 1)"
    />
    <IconButton
      label="A step on (→)"
      :icon="ChevronRight"
      data-repeats="step"
      @click="goTo(step + 1)"
    />
    <IconButton
      label="A turn on (Page Down)"
      :icon="ChevronsRight"
      data-repeats="step"
      @click="skipTurn(1)"
    />
    <input
      class="grow"
      type="range"
      aria-label="Step"
      min="0"
      :max="replay.lastStep"
      :value="step"
      @input="slide"
      @keydown.space.prevent="toggle"
      @keydown.page-up.prevent="skipTurn(-1)"
      @keydown.page-down.prevent="skipTurn(1)"
      @keydown.n.exact="playback.nextIncident"
    />
    <span class="count dim small" :style="{ '--digits': String(replay.lastStep).length }">
      {{ formatCount(step) }} of {{ formatCount(replay.lastStep) }}
    </span>
  </div>
</template>

<style scoped>
.controls {
  gap: 0.1rem;
}

.primary {
  width: 6.6rem;
  margin-right: 0.4rem;
}

input {
  height: 2rem;
  margin: 0 0.6rem;
  accent-color: var(--brass);
  cursor: pointer;
}

/* Wide enough for any step, so that the slider keeps its length under the pointer. */
.count {
  width: calc(var(--digits) * 2ch + 4.5ch);
  font-variant-numeric: tabular-nums;
  text-align: right;
  white-space: nowrap;
}
</style>
