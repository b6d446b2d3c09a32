<script setup lang="ts">
import { Bot } from '@lucide/vue';
import { COMPUTERS } from '../../../electron/api/computers.ts';
import { MAX_SEATS, type InvitationView } from '../../../electron/api/invitation-view.ts';
import type { ComputerLevel } from '../../../electron/api/practice-view.ts';
import { call } from '../../app/bridge.ts';
import { choose } from '../../components/choose.ts';

defineProps<{ view: InvitationView }>();

async function add(): Promise<void> {
  const level = await choose({
    title: 'Add a computer player',
    text: 'How well should it play?',
    choices: Object.entries(COMPUTERS).map(([level, { name, plays }]) => ({
      value: level as ComputerLevel,
      label: name,
      detail: `Style of play: ${plays}`,
    })),
  });
  if (level) await call('invitation.addComputer', { level });
}
</script>

<template>
  <button v-if="view.members.length < MAX_SEATS" type="button" class="button" @click="add">
    <Bot />Add a computer player
  </button>
</template>
