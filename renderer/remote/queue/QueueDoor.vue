<script setup lang="ts">
// For a phone that has not given a name yet.
import { shallowRef } from 'vue';
import { STYLE_WORDS, type WalkUpView } from '../../../electron/api/walk-up-view.ts';
import { call } from '../../app/bridge.ts';
import NameForm from '../parts/NameForm.vue';
import PhoneFrame from '../parts/PhoneFrame.vue';
import { takePass } from '../passes.ts';
import { waitingWords } from './place.ts';
import QueueLists from './QueueLists.vue';

defineProps<{ night: WalkUpView }>();

/** It is kept as it was when tapped, since another guest may finish meanwhile. */
const claiming = shallowRef<WalkUpView['claim']>(null);

async function enter(name: string): Promise<void> {
  const { token } = await call('queue.enter', { name, game: claiming.value?.game });
  await takePass(token);
}
</script>

<template>
  <PhoneFrame :label="STYLE_WORDS[night.style].title" title="The queue">
    <div class="words">
      <h1>{{ claiming ? `Who scored ${claiming.score}?` : 'Fancy a go?' }}</h1>
      <p v-if="!claiming" class="dim">{{ waitingWords(night.queue.length) }}</p>
    </div>
    <NameForm :confirm="claiming ? 'Claim it' : 'Join the queue'" :action="enter" />
    <button v-if="claiming" class="button" @click="claiming = null">Join the queue instead</button>
    <button v-else-if="night.claim" class="button" @click="claiming = night.claim">
      That {{ night.claim.score }} was mine
    </button>
    <QueueLists :night="night" />
  </PhoneFrame>
</template>

<style scoped>
.words {
  padding: 0.8rem 0 0.4rem;
  text-align: center;
}
</style>
