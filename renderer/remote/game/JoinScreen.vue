<script setup lang="ts">
import { Eye, Users } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { MAX_GUESTS, MAX_SEATS } from '../../../electron/api/invitation-view.ts';
import { call } from '../../app/bridge.ts';
import { takePass } from '../passes.ts';
import MessageScreen from '../parts/MessageScreen.vue';
import NameForm from '../parts/NameForm.vue';
import PhoneFrame from '../parts/PhoneFrame.vue';
import type { ScreenProps } from './screen-props.ts';
import { listed } from './sentence.ts';
import WelcomeTitle from './WelcomeTitle.vue';

const { view } = defineProps<ScreenProps>();
const emit = defineEmits<{ watch: [] }>();

/** Whoever takes the last seat is not to be told that the game is full. */
const isJoining = shallowRef(false);
const isFull = computed(
  () =>
    view.members.length >= MAX_SEATS ||
    view.members.filter(({ kind }) => kind === 'phone').length >= MAX_GUESTS,
);

const company = computed(() => {
  const names = view.members.map(({ name }) => name);
  if (names.length === 0) return 'You are the first here.';
  const some = names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} others`] : names;
  const doing = view.stage === 'playing' ? 'playing' : 'here';
  return `${listed(some)} ${names.length === 1 ? 'is' : 'are'} ${doing}.`;
});

async function join(name: string): Promise<void> {
  isJoining.value = true;
  try {
    const { token } = await call('invitation.join', { name });
    await takePass(token);
  } finally {
    isJoining.value = false;
  }
}
</script>

<template>
  <MessageScreen
    v-if="isFull && !isJoining"
    :icon="Users"
    heading="This game is full"
    :label="view.rules.title"
  >
    <p>Every seat is taken. You can watch, and join if somebody leaves.</p>
    <template #actions>
      <button class="button large primary" @click="emit('watch')"><Eye />Watch</button>
    </template>
  </MessageScreen>
  <PhoneFrame v-else :label="view.rules.title" title="Join the game">
    <WelcomeTitle>{{ company }}</WelcomeTitle>
    <NameForm class="card" confirm="Join the game" :action="join">
      <p v-if="view.stage === 'playing'" class="dim small">
        You will watch this game, and play in the next.
      </p>
    </NameForm>
    <button class="watch button quiet" @click="emit('watch')"><Eye />Just watch</button>
  </PhoneFrame>
</template>

<style scoped>
.watch {
  margin-bottom: auto;
}
</style>
