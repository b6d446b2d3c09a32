<script setup lang="ts">
import { shallowRef } from 'vue';
import type { PhoneView } from '../../../electron/api/entrant-view.ts';
import { call, UserFacingError } from '../../app/bridge.ts';
import NameForm from '../parts/NameForm.vue';

const { pairs } = defineProps<{ pairs: boolean; asked: PhoneView['signUp'] }>();
defineEmits<{ back: [] }>();

const partner = shallowRef('');

async function signUp(name: string): Promise<void> {
  if (pairs && !partner.value.trim()) throw new UserFacingError('Type your partner’s name too.');
  await call('entrant.signUp', { name, partner: pairs ? partner.value : null });
}
</script>

<template>
  <div v-if="asked" class="stack" role="status">
    <h1>{{ asked.refused ? 'You were not entered' : 'Waiting for the organiser' }}</h1>
    <p v-if="asked.refused">The organiser did not enter {{ asked.name }}. Ask at the desk.</p>
    <p v-else>You have asked to enter as {{ asked.name }}. The answer shows here.</p>
    <button class="button" @click="call('entrant.forget')">
      {{ asked.refused ? 'Back' : 'Take it back' }}
    </button>
  </div>
  <template v-else>
    <h1>Sign up</h1>
    <NameForm confirm="Sign up" :action="signUp">
      <label v-if="pairs" class="partner stack">
        <span class="eyebrow">Your partner’s name</span>
        <input v-model="partner" class="field" autocomplete="off" autocapitalize="words" />
      </label>
    </NameForm>
    <button class="button" @click="$emit('back')">I am entered already</button>
  </template>
</template>

<style scoped>
.partner {
  gap: 0.4rem;

  & .field {
    min-height: 3.4rem;
    font: 550 1.35rem var(--serif);
  }
}
</style>
