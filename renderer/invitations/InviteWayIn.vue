<script setup lang="ts">
import { Smartphone } from '@lucide/vue';
import { computed } from 'vue';
import type { ChosenRules } from '../../electron/api/rules-calls.ts';
import { call } from '../app/bridge.ts';
import { showError } from '../app/notices.ts';
import { onwardFromHere } from '../app/router.ts';
import WayIn from '../components/WayIn.vue';
import { rulesToSend } from '../rules/chosen-rules.ts';
import { useInvitation } from './use-hosting.ts';

const { rules } = defineProps<{ rules: ChosenRules }>();

const invitation = useInvitation();
const gist = computed(() => {
  if (!invitation.value) return 'Friends scan a code, and play along.';
  const guests = invitation.value.members.filter(({ kind }) => kind === 'phone').length;
  return `Your invitation is open: ${guests || 'nobody'} ${guests > 1 ? 'have' : 'has'} joined.`;
});

call('invitation.resume').catch(showError);

async function invite(): Promise<void> {
  const goOn = onwardFromHere();
  await call('invitation.open', rulesToSend(rules));
  await goOn('/invite');
}
</script>

<template>
  <WayIn title="Play from phones" :icon="Smartphone" @click="invite">{{ gist }}</WayIn>
</template>
