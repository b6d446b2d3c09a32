<script setup lang="ts">
// The tournament's link and a table's code both lead on to the phone's own pass.
import { Hourglass, TriangleAlert } from '@lucide/vue';
import { shallowRef } from 'vue';
import type { Pass } from '../../../electron/api/roles.ts';
import { call } from '../../app/bridge.ts';
import { explainError } from '../../app/notices.ts';
import { keptPasses } from '../kept-passes.ts';
import MessageScreen from '../parts/MessageScreen.vue';
import { takePass } from '../passes.ts';
import { cameToScore } from './watching.ts';

const { pass } = defineProps<{ pass: Pass }>();

const problem = shallowRef('');

async function join(): Promise<void> {
  problem.value = '';
  const known = keptPasses().find(({ subject }) => subject === pass.subject)?.token ?? '';
  try {
    await takePass(await call('entrant.join', { known }));
  } catch (error) {
    problem.value = explainError(error);
  }
}

cameToScore.value = pass.role === 'scorer';
void join();
</script>

<template>
  <MessageScreen v-if="problem" :icon="TriangleAlert" heading="The tournament did not open">
    <p>{{ problem }}</p>
    <template #actions>
      <button class="button large primary" @click="join">Try again</button>
    </template>
  </MessageScreen>
  <MessageScreen v-else :icon="Hourglass" heading="Opening the tournament…" />
</template>
