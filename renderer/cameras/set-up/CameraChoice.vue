<script setup lang="ts">
// The first step: which camera, and what it is to read.
import type { CameraDevice } from '../../../electron/api/camera-views.ts';
import { views } from '../../app/views.ts';

const { devices } = defineProps<{ devices: readonly CameraDevice[]; isNew: boolean }>();
const device = defineModel<CameraDevice | undefined>('device', { required: true });
/** The wired box whose dice it reads. */
const beside = defineModel<string | null>('beside', { required: true });

function choose({ target }: Event): void {
  device.value = devices.find(({ id }) => id === (target as HTMLSelectElement).value);
}
</script>

<template>
  <label v-if="devices.length > 0" class="stack">
    <span class="eyebrow">Camera</span>
    <select class="field" :value="device?.id" @change="choose">
      <option v-for="({ id, label }, index) in devices" :key="id" :value="id">
        {{ label || `Camera ${index + 1}` }}
      </option>
    </select>
  </label>
  <label v-if="isNew && views.boxes.known.length > 0" class="stack">
    <span class="eyebrow">It reads</span>
    <select v-model="beside" class="field">
      <option :value="null">The tiles and dice of an ordinary box</option>
      <option v-for="{ id, label } in views.boxes.known" :key="id" :value="id">
        Only the dice of {{ label }}
      </option>
    </select>
  </label>
</template>

<style scoped>
.stack {
  gap: 0.35rem;
}

select {
  width: 100%;
  text-overflow: ellipsis;
}
</style>
