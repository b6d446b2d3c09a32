<script setup lang="ts">
// The front page of `shutbox serve`.
import { shallowRef } from 'vue';
import type { PresetView } from '../../../electron/api/invitation-calls.ts';
import { call } from '../../app/bridge.ts';
import { takePass } from '../passes.ts';
import { keptPasses } from '../kept-passes.ts';
import NameForm from '../parts/NameForm.vue';
import PhoneFrame from '../parts/PhoneFrame.vue';
import PresetPicker from './PresetPicker.vue';
import WelcomeTitle from './WelcomeTitle.vue';

const preset = shallowRef<PresetView['id']>('standard');
const [latest] = keptPasses();

async function create(name: string): Promise<void> {
  const { token } = await call('invitation.create', { name, preset: preset.value });
  await takePass(token);
}
</script>

<template>
  <PhoneFrame>
    <WelcomeTitle
      >Start a game, send the link, and play with friends wherever they are.</WelcomeTitle
    >
    <button v-if="latest" class="button large" @click="takePass(latest.token)">
      Back to your game
    </button>
    <NameForm class="card" confirm="Start a game" :action="create">
      <PresetPicker v-model="preset" />
    </NameForm>
  </PhoneFrame>
</template>

<style scoped>
.card {
  margin-bottom: auto;
}
</style>
