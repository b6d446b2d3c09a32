<script setup lang="ts">
// In the top bar: starts walk-up where there is a box for it, or leads back to it.
import { Beer } from '@lucide/vue';
import { computed } from 'vue';
import { RouterLink, useRoute } from 'vue-router';
import type { BoxChoice } from '../../electron/api/schemas.ts';
import { HOME_TABLE } from '../../electron/api/table-view.ts';
import { call } from '../app/bridge.ts';
import { takeTable } from '../app/take-table.ts';
import { views } from '../app/views.ts';
import { freeCameras } from '../cameras/free-cameras.ts';
import { hasFreshBox } from '../components/fresh-box.ts';
import { rulesToSend } from '../rules/chosen-rules.ts';
import { useDraft } from '../tables/start/draft.ts';
import { WALK_UP_PATH, walkUpIsOn } from './routes.ts';

const route = useRoute();

const choice = computed((): { box?: BoxChoice } | undefined => {
  const box = views[`table:${HOME_TABLE}`]?.box;
  if (box?.kind === 'port' && box.phase === 'connected' && !hasFreshBox(HOME_TABLE)) return {};
  const [camera] = freeCameras.value;
  return camera && { box: { kind: 'camera', camera: camera.id } };
});

function start(): Promise<void> {
  const game = { ...choice.value, ...rulesToSend(useDraft().rules.value) };
  return takeTable((setAside) => call('walkUp.start', { ...game, setAside }));
}
</script>

<template>
  <RouterLink v-if="walkUpIsOn" class="button primary" :to="WALK_UP_PATH">
    <Beer />Back to walk-up
  </RouterLink>
  <button
    v-else-if="choice && route.path === '/'"
    class="button"
    title="Games start and end by themselves, with nobody at the computer"
    @click="start"
  >
    <Beer />Start walk-up
  </button>
</template>
