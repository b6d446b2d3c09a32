<script setup lang="ts">
// What a table's camera sees, with what was read. The slot shows until there is a picture.
import { useDocumentVisibility } from '@vueuse/core';
import { shallowRef, useTemplateRef, watchEffect } from 'vue';
import { keepUnchanged } from '../../app/keep-unchanged.ts';
import { watched } from '../watching.ts';
import type { Preview } from '../worker/messages.ts';
import SightMarks from './SightMarks.vue';

const { camera, width, small } = defineProps<{
  camera: string;
  /** The most pixels that are worth drawing across. */
  width: number;
  small?: boolean;
}>();

const canvas = useTemplateRef('canvas');
const shown = shallowRef<Omit<Preview, 'bitmap'> | null>(null);
const visibility = useDocumentVisibility();

function show({ bitmap, area, seen }: Preview): void {
  const drawn = canvas.value;
  if (!drawn) return;
  if (drawn.width !== bitmap.width || drawn.height !== bitmap.height) {
    Object.assign(drawn, { width: bitmap.width, height: bitmap.height });
  }
  drawn.getContext('2d', { alpha: false })?.drawImage(bitmap, 0, 0);
  shown.value = keepUnchanged(shown.value, { area, seen });
}

watchEffect((onCleanup) => {
  const stop = visibility.value === 'visible' && watched.get(camera)?.view({ width, show });
  if (stop) onCleanup(stop);
});
</script>

<template>
  <span class="live">
    <canvas v-show="shown" ref="canvas" role="img" aria-label="What the camera sees" />
    <SightMarks v-if="shown" :area="shown.area" :seen="shown.seen" :small="small" />
    <slot v-else />
  </span>
</template>

<style scoped>
.live {
  position: relative;
  display: grid;
  place-items: center;
  min-height: 0;
  contain: strict;
}

canvas {
  position: absolute;
  width: 100%;
  height: 100%;
  object-fit: contain;
}
</style>
