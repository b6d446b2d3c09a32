<script setup lang="ts">
// For a pass or a link that the host no longer accepts.
import { DoorOpen, Unlink } from '@lucide/vue';
import { computed } from 'vue';
import MessageScreen from './parts/MessageScreen.vue';
import { goToFrontPage, linkInAddress, takePass, type Standing } from './passes.ts';

const { ended } = defineProps<{ ended: Extract<Standing, { kind: 'ended' }> }>();

const heading = computed(() => {
  if (ended.why) return ended.why.replace(/\.$/, '');
  return ended.wasOwn ? 'You are no longer taking part' : 'This link no longer works';
});
const hasLink = computed(() => ended.wasOwn && linkInAddress() !== null);
</script>

<template>
  <MessageScreen :icon="ended.wasOwn ? DoorOpen : Unlink" :heading="heading">
    <p v-if="!ended.wasOwn">Ask the host for a new link.</p>
    <p v-else-if="ended.why">Thank you for playing.</p>
    <p v-else>It has been closed, or the host has removed you.</p>
    <template v-if="hasLink || ended.role === 'visitor'" #actions>
      <button v-if="hasLink" class="button large" @click="takePass(null)">
        Open the link again
      </button>
      <button v-if="ended.role === 'visitor'" class="button large primary" @click="goToFrontPage">
        Start a game of your own
      </button>
    </template>
  </MessageScreen>
</template>
