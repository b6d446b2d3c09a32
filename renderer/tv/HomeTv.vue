<script setup lang="ts">
// The TV for whatever is on at the main table.
import { computed } from 'vue';
import { HOME_TABLE } from '../../electron/api/table-view.ts';
import { useTopics, views } from '../app/views.ts';
import { hosting, useInvitation } from '../invitations/use-hosting.ts';
import WalkUpBoard from '../walk-up/WalkUpBoard.vue';
import BoardOnTv from './BoardOnTv.vue';
import GameOnTv from './GameOnTv.vue';
import LobbyOnTv from './LobbyOnTv.vue';
import TvFrame from './TvFrame.vue';

const answered = useTopics([`table:${HOME_TABLE}`, 'records', 'walk-up', `hosting:${HOME_TABLE}`]);
const table = computed(() => views[`table:${HOME_TABLE}`]);
const invitation = useInvitation();
const lobby = computed(() =>
  invitation.value?.stage === 'lobby' && !table.value?.game?.underWay
    ? invitation.value
    : undefined,
);
</script>

<template>
  <TvFrame :plain="Boolean(views['walk-up'])">
    <h1 v-if="!answered" class="unseen">Opening the TV</h1>
    <WalkUpBoard v-else-if="views['walk-up']" />
    <LobbyOnTv v-else-if="hosting && lobby" :invitation="lobby" :token="hosting.link" />
    <GameOnTv v-else-if="table?.game" :table="table" :game="table.game" />
    <BoardOnTv v-else />
  </TvFrame>
</template>
