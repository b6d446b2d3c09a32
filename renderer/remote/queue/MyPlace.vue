<script setup lang="ts">
import { useVibrate } from '@vueuse/core';
import { computed, watch } from 'vue';
import type { Pass } from '../../../electron/api/roles.ts';
import { STYLE_WORDS, type WalkUpView } from '../../../electron/api/walk-up-view.ts';
import { call } from '../../app/bridge.ts';
import { useQuery } from '../../app/use-query.ts';
import { forgetPass } from '../kept-passes.ts';
import PhoneFrame from '../parts/PhoneFrame.vue';
import { takePass } from '../passes.ts';
import { placeOf } from './place.ts';
import QueueLists from './QueueLists.vue';

const { night, pass } = defineProps<{ night: WalkUpView; pass: Pass }>();

const { data: me, problem, reload } = useQuery(() => call('queue.me'), { showsProblem: true });
const id = computed(() => me.value?.id ?? Number(pass.member));
const place = computed(() => placeOf(night, id.value));
const { vibrate } = useVibrate({ pattern: [200, 100, 200] });

watch(
  () => place.value.kind,
  (kind) => {
    if (kind === 'called') vibrate();
    // They may have been merged into a regular, who has another id.
    if (kind === 'out') reload();
  },
);

// They may have been renamed, or the records restored.
watch(
  () => [night.holder, ...night.queue, ...night.best].find((one) => one?.id === id.value)?.name,
  (name) => name !== undefined && name !== me.value?.name && reload(),
);

async function join(): Promise<void> {
  await call('queue.join');
  reload();
}

async function changeName(): Promise<void> {
  forgetPass(pass.token);
  await takePass(null);
}
</script>

<template>
  <PhoneFrame :label="STYLE_WORDS[night.style].title" :title="place.text">
    <div class="place card" :class="place.kind" role="status">
      <p class="name">{{ me?.name ?? problem }}</p>
      <h1>{{ place.text }}</h1>
      <p>{{ place.detail }}</p>
    </div>
    <button
      v-if="night.claim"
      class="button"
      @click="call('queue.claim', { game: night.claim.game })"
    >
      That {{ night.claim.score }} was mine
    </button>
    <QueueLists :night="night" :me="id" />
    <button v-if="place.kind === 'out'" class="button quiet" @click="changeName">
      Somebody else has this phone
    </button>
    <template v-if="place.kind !== 'playing'" #actions>
      <button v-if="place.kind === 'out'" class="button large primary" @click="join">
        Join the queue
      </button>
      <button v-else class="button" @click="call('queue.leave')">Leave the queue</button>
    </template>
  </PhoneFrame>
</template>

<style scoped>
.place {
  display: grid;
  gap: 0.4rem;
  padding: 1.4rem 1rem;
  text-align: center;
}

.name {
  min-height: 1.3em;
  font: 550 1.15rem/1.3 var(--serif);
}

h1 {
  font-size: 2.3rem;
}

.called {
  background: var(--brass-sheen) var(--brass);
  color: var(--ink);
}
</style>
