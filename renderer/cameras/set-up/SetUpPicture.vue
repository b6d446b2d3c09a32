<script setup lang="ts">
// The camera's whole picture, live. The slot lies exactly over it.
import { shallowRef } from 'vue';
import type { Area } from '../../../vision/picture.ts';

defineProps<{ stream: MediaStream }>();

const area = shallowRef<Area | null>(null);

function measure({ target }: Event): void {
  const { videoWidth: width, videoHeight: height } = target as HTMLVideoElement;
  area.value = width > 0 ? { x: 0, y: 0, width, height } : null;
}
</script>

<template>
  <div class="picture" :style="{ '--ratio': area ? area.width / area.height : 16 / 9 }">
    <video :srcObject.prop="stream" autoplay muted aria-hidden="true" @resize="measure" />
    <slot v-if="area" :area="area" />
  </div>
</template>

<style scoped>
.picture {
  position: relative;
  place-self: center;
  width: min(100cqw, 100cqh * var(--ratio));
  aspect-ratio: var(--ratio);
}

video {
  position: absolute;
  width: 100%;
  height: 100%;
}
</style>
