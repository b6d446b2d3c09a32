<script setup lang="ts">
import { Moon } from '@lucide/vue';
import type { Pass } from '../../../electron/api/roles.ts';
import { useTopics, useView } from '../../app/views.ts';
import MessageScreen from '../parts/MessageScreen.vue';
import MyPlace from './MyPlace.vue';
import QueueDoor from './QueueDoor.vue';

defineProps<{ pass: Pass }>();

const answered = useTopics(['walk-up']);
const night = useView('walk-up');
</script>

<template>
  <template v-if="night">
    <MyPlace v-if="pass.role === 'queuer'" :night="night" :pass="pass" />
    <QueueDoor v-else :night="night" />
  </template>
  <MessageScreen v-else-if="answered" :icon="Moon" heading="The queue is closed">
    <p>This page opens again when it does.</p>
  </MessageScreen>
</template>
