<script setup lang="ts">
import { Hourglass, ScanLine } from '@lucide/vue';
import { useTimeout } from '@vueuse/core';
import { computed } from 'vue';
import NoticeBar from '../app/NoticeBar.vue';
import { useSinglePresses } from '../app/use-single-presses.ts';
import ConnectionBanner from './ConnectionBanner.vue';
import EndedScreen from './EndedScreen.vue';
import MessageScreen from './parts/MessageScreen.vue';
import { connection, standing } from './passes.ts';
import { SCREENS } from './screens.ts';

const { status, refusal } = connection;
const isSlow = useTimeout(500);
const identity = computed(() => (standing.value.kind === 'in' ? standing.value.identity : null));

useSinglePresses();
</script>

<template>
  <EndedScreen v-if="standing.kind === 'ended'" :ended="standing" />
  <component
    :is="SCREENS[identity.role]"
    v-else-if="identity && SCREENS[identity.role]"
    :key="identity.pass?.token"
    :pass="identity.pass"
  />
  <MessageScreen v-else-if="identity" :icon="ScanLine" heading="Scan the host’s QR code">
    <p>It is on the host’s screen. Or ask them to send you the link.</p>
  </MessageScreen>
  <MessageScreen v-else-if="isSlow" :icon="Hourglass" heading="Connecting…" />
  <ConnectionBanner v-if="status === 'lost' && standing.kind !== 'ended'" :refusal="refusal" />
  <NoticeBar />
</template>
