<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import { RouterLink, useRoute } from 'vue-router';
import { HOME_TABLE } from '../../electron/api/table-view.ts';
import ConnectionPill from '../components/ConnectionPill.vue';
import TvButton from '../tv/TvButton.vue';
import WalkUpButton from '../walk-up/WalkUpButton.vue';
import TopBar from './TopBar.vue';
import { routes } from './routes.ts';
import { views } from './views.ts';

const NetworkButton = defineAsyncComponent(() => import('../network/NetworkButton.vue'));

const route = useRoute();
const sections = routes.filter(({ meta }) => meta?.section);
const box = computed(() => views[`table:${HOME_TABLE}`]?.box);

function isCurrent(path: string): boolean {
  return route.path === path || route.path.startsWith(`${path}/`);
}
</script>

<template>
  <TopBar>
    <nav class="row" aria-label="Sections">
      <RouterLink
        v-for="{ path, meta } in sections"
        :key="path"
        :to="path"
        :class="{ current: isCurrent(path) }"
      >
        {{ meta?.section }}
      </RouterLink>
    </nav>
    <template #end>
      <NetworkButton v-if="views.network.url || views.network.problem" />
      <WalkUpButton />
      <ConnectionPill v-if="box?.kind === 'port' && !box.sought" :box="box" :table="HOME_TABLE" />
    </template>
    <template #switches
      ><TvButton v-if="['/', '/invite'].includes(route.path)" icon-only
    /></template>
  </TopBar>
</template>

<style scoped>
/* The box's name is cut before the sections are covered. */
:deep(.grow):has(nav) {
  min-width: max-content;
}

.pill {
  min-width: 0;
}

nav {
  gap: 0.3rem;
  margin-left: 1.2rem;
}

a {
  padding: 0.45rem 0.85rem;
  border-radius: var(--radius);
  color: var(--cream-dim);
  font-weight: 550;
  text-decoration: none;

  &:hover {
    color: var(--cream);
  }

  &.current {
    background: var(--slate-raised);
    color: var(--brass-light);
  }
}
</style>
