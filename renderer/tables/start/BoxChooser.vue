<script setup lang="ts">
import { Hand, MonitorPlay } from '@lucide/vue';
import { computed } from 'vue';
import type { BoxChoice } from '../../../electron/api/schemas.ts';
import type { TableView } from '../../../electron/api/table-view.ts';
import { call } from '../../app/bridge.ts';
import { showError } from '../../app/notices.ts';
import CameraWayIn from '../../cameras/CameraWayIn.vue';
import { freeCameras } from '../../cameras/free-cameras.ts';
import WayIn from '../../components/WayIn.vue';
import WiredWayIn from './WiredWayIn.vue';

const { table } = defineProps<{
  table: TableView;
  words: Record<'simulated' | 'plain' | 'wired', { title: string; gist: string }>;
}>();
/** Without a box, the game is for the wired one that the table has. */
const emit = defineEmits<{ start: [box?: BoxChoice] }>();

const isWired = computed(() => table.box.kind === 'port' && table.box.phase === 'connected');

// The next game is being set up, so the wired box may have the table back from one on screen.
call('boxes.reclaim', { table: table.id }).catch(showError);
</script>

<template>
  <section class="card stack" aria-labelledby="box-heading">
    <h2 id="box-heading">On which box?</h2>
    <slot />
    <WayIn
      :title="words.simulated.title"
      :icon="MonitorPlay"
      :first="!isWired && freeCameras.length === 0"
      @click="emit('start', { kind: 'simulated' })"
    >
      {{ words.simulated.gist }}
    </WayIn>
    <WayIn :title="words.plain.title" :icon="Hand" @click="emit('start', { kind: 'plain' })">
      {{ words.plain.gist }}
    </WayIn>
    <CameraWayIn :first="!isWired" @start="emit('start', { kind: 'camera', camera: $event })" />
    <WiredWayIn :table="table" v-bind="words.wired" @start="emit('start')" />
  </section>
</template>
