<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue';
import { RouterLink } from 'vue-router';
import { HOME_TABLE, type GameView, type TableView } from '../../../electron/api/table-view.ts';
import TopBar from '../../app/TopBar.vue';
import ConnectionPill from '../../components/ConnectionPill.vue';
import GuestsLink from '../../invitations/GuestsLink.vue';
import { hosting } from '../../invitations/use-hosting.ts';
import TvButton from '../../tv/TvButton.vue';
import WalkUpButton from '../../walk-up/WalkUpButton.vue';

defineProps<{ table: TableView; game: GameView }>();
</script>

<template>
  <TopBar>
    <RouterLink v-if="game.tournament" class="button quiet" :to="`/tournaments/${game.tournament}`">
      <ArrowLeft />Tournament
    </RouterLink>
    <span class="title dim clip">
      {{ table.id === HOME_TABLE ? '' : `${table.name} · ` }}{{ game.rulesTitle }}
    </span>
    <span v-if="game.practice" class="badge">Practice</span>
    <span v-else-if="game.hinted" class="badge">With hints</span>
    <template #end>
      <WalkUpButton v-if="table.id === HOME_TABLE" />
      <GuestsLink v-if="hosting?.game === game.id" />
      <ConnectionPill v-if="table.box.kind !== 'phones'" :box="table.box" :table="table.id" />
    </template>
    <template #switches><slot /><TvButton v-if="table.id === HOME_TABLE" icon-only /></template>
  </TopBar>
</template>

<style scoped>
.title {
  padding-left: 1rem;
  border-left: 1px solid var(--rule-strong);
}
</style>
