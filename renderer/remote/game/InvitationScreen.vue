<script setup lang="ts">
// Everything that a pass to a game shows: for someone with the link, a guest, or the host.
import { Hourglass } from '@lucide/vue';
import { computed, watchEffect } from 'vue';
import type { Pass } from '../../../electron/api/roles.ts';
import { useTopics, views } from '../../app/views.ts';
import ChoiceDialog from '../../components/ChoiceDialog.vue';
import MessageScreen from '../parts/MessageScreen.vue';
import { remembered } from '../parts/remembered.ts';
import { showInAddress } from '../passes.ts';
import { useAlerts } from './alerts.ts';
import GameResult from './GameResult.vue';
import GameTable from './GameTable.vue';
import JoinScreen from './JoinScreen.vue';
import LobbyScreen from './LobbyScreen.vue';
import SeatOffer from './SeatOffer.vue';
import { isUp } from './use-my-turn.ts';

const { pass } = defineProps<{ pass: Pass }>();

const topic = `invitation:${pass.subject}` as const;
const hosting = `hosting:${pass.subject}` as const;
useTopics(pass.role === 'host' ? [topic, hosting] : [topic]);

const view = computed(() => views[topic]);
const me = computed(() => view.value?.members.find(({ id }) => id === pass.member));
const host = computed(() => views[hosting]);
const watched = remembered('watching');
const watching = computed({
  get: () => watched.value === pass.subject,
  set: (on) => (watched.value = on ? pass.subject : ''),
});

watchEffect(() => host.value && showInAddress(host.value.link));
useAlerts(topic, () => view.value !== undefined && isUp(view.value, pass.member));
</script>

<template>
  <template v-if="view">
    <JoinScreen v-if="pass.role === 'invitee' && !watching" :view="view" @watch="watching = true" />
    <LobbyScreen
      v-else-if="view.stage === 'lobby'"
      :view="view"
      :me="me"
      :host="host"
      @join="watching = false"
    />
    <GameResult
      v-else-if="view.stage === 'over' && view.sheet && view.result"
      :view="view"
      :sheet="view.sheet"
      :result="view.result"
      :me="me"
      :host="host"
      @join="watching = false"
    />
    <GameTable
      v-else-if="view.stage === 'playing'"
      :view="view"
      :member="pass.member"
      :me="me"
      :host="host"
      @join="watching = false"
    />
    <MessageScreen v-else :icon="Hourglass" heading="The game is on hold" :label="view.rules.title">
      <p>The host is using the table for something else.</p>
      <p>Keep this page: play goes on here from where it stopped.</p>
    </MessageScreen>
  </template>
  <SeatOffer v-if="view && host" :view="view" />
  <ChoiceDialog />
</template>
