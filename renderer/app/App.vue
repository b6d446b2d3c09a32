<script setup lang="ts">
import { onKeyStroke } from '@vueuse/core';
import { computed, defineAsyncComponent } from 'vue';
import { RouterView, useRoute } from 'vue-router';
import { shownPage, showPageAbout } from '../manual/shown-page.ts';
import { useTableSounds } from '../tables/sound/use-table-sounds.ts';
import MainBar from './MainBar.vue';
import NoticeBar from './NoticeBar.vue';
import RepairBanner from './RepairBanner.vue';
import SetAsideDialog from './SetAsideDialog.vue';
import StorageTrouble from './StorageTrouble.vue';
import { awaitingConsent } from './take-table.ts';
import UnsavedBanner from './UnsavedBanner.vue';
import { useArrival } from './use-arrival.ts';
import { useKeptFocus } from './use-kept-focus.ts';
import { useSinglePresses } from './use-single-presses.ts';
import { views } from './views.ts';

const ManualDialog = defineAsyncComponent(() => import('../manual/ManualDialog.vue'));
const UnlockButton = defineAsyncComponent(() => import('../walk-up/UnlockButton.vue'));

const route = useRoute();
useArrival();
useKeptFocus();
useSinglePresses();
useTableSounds();

// The manual tells how to get past the PIN.
const mayShowManual = computed(() => !route.meta.secondWindow && !views.lock.locked);
onKeyStroke('F1', () => {
  if (mayShowManual.value && !shownPage.value) showPageAbout(route.path);
});
</script>

<template>
  <StorageTrouble v-if="views.storage.trouble" :trouble="views.storage.trouble">
    <UnlockButton v-if="!route.meta.secondWindow && views.lock.locked" />
  </StorageTrouble>
  <div v-else class="app">
    <UnsavedBanner v-if="!route.meta.secondWindow" />
    <RepairBanner
      v-if="views.storage.repair && !route.meta.secondWindow && !views.lock.locked"
      :repair="views.storage.repair"
    />
    <MainBar v-if="!route.meta.bare" />
    <RouterView />
    <SetAsideDialog v-if="awaitingConsent" />
  </div>
  <ManualDialog v-if="shownPage && mayShowManual" :address="shownPage" />
  <NoticeBar />
</template>

<style scoped>
.app {
  display: flex;
  flex-direction: column;
  height: 100%;

  & > :deep(main) {
    flex: 1;
    min-height: 0;
  }
}
</style>
