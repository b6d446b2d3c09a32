<script setup lang="ts">
// Gives a table one of the cameras that have been set up.
import { Plus, Webcam } from '@lucide/vue';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import type { KnownCameraView } from '../../electron/api/camera-views.ts';
import { HOME_TABLE, type TableView } from '../../electron/api/table-view.ts';
import { views } from '../app/views.ts';
import { setUpRoute } from './set-up-route.ts';

const { table } = defineProps<{ table: TableView }>();
const emit = defineEmits<{ pick: [camera: string] }>();

const cameras = computed(() => views.cameras.known.filter(({ beside }) => beside === null));

function usedAt(camera: KnownCameraView): string | undefined {
  if (camera.table === table.id || camera.table === HOME_TABLE) return undefined;
  return views.tables.all.find(({ id }) => id === camera.table)?.name;
}
</script>

<template>
  <div class="cameras stack">
    <button
      v-for="camera in cameras"
      :key="camera.id"
      type="button"
      class="button"
      :aria-pressed="camera.table === table.id"
      :disabled="usedAt(camera) !== undefined"
      @click="emit('pick', camera.id)"
    >
      <Webcam /><span class="clip">{{ camera.name }}</span>
      <span v-if="usedAt(camera)" class="dim small clip">in use at {{ usedAt(camera) }}</span>
    </button>
    <RouterLink class="button" :to="setUpRoute({ table: table.id })">
      <Plus />Set up a camera
    </RouterLink>
  </div>
</template>

<style scoped>
.cameras {
  gap: 0.45rem;
}
</style>
