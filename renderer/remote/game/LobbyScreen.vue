<script setup lang="ts">
import { Dices, UserPlus } from '@lucide/vue';
import { computed } from 'vue';
import type { PresetView } from '../../../electron/api/invitation-calls.ts';
import { call } from '../../app/bridge.ts';
import HowToPlay from '../../components/HowToPlay.vue';
import PhoneFrame from '../parts/PhoneFrame.vue';
import AddComputer from './AddComputer.vue';
import ClockPicker from './ClockPicker.vue';
import GameTools from './GameTools.vue';
import MemberList from './MemberList.vue';
import PresetPicker from './PresetPicker.vue';
import type { ScreenProps } from './screen-props.ts';
import ShareLink from './ShareLink.vue';

const { view, me, host } = defineProps<ScreenProps>();
const emit = defineEmits<{ join: [] }>();

const preset = computed({
  get: () => view.rules.id as PresetView['id'],
  set: (id) => void call('invitation.setPreset', { preset: id }),
});

const heading = computed(() => {
  if (host) return 'Invite your friends';
  return me ? `You’re in, ${me.name}` : 'You are watching';
});
const starter = computed(() => view.members.find(({ isHost }) => isHost)?.name ?? 'the host');
</script>

<template>
  <PhoneFrame :label="view.rules.title" :title="host ? heading : 'Waiting to start'">
    <template #tools><GameTools :view="view" :me="me" :host="host" /></template>
    <div class="greeting">
      <h1>{{ heading }}</h1>
      <p v-if="!host" class="dim">The game begins here when {{ starter }} starts it.</p>
    </div>
    <ShareLink v-if="host" class="card" :token="host.link" />
    <section class="card stack">
      <h2 class="eyebrow">Players</h2>
      <MemberList :view="view" :me="me" :host="host" />
      <AddComputer v-if="host" :view="view" />
    </section>
    <section v-if="host" class="card stack" aria-label="Settings">
      <PresetPicker v-model="preset" />
      <ClockPicker :seconds="view.clockSeconds" />
    </section>
    <section v-else class="card stack">
      <h2>How to play</h2>
      <HowToPlay :passages="view.rules.howToPlay" />
    </section>
    <template v-if="host" #actions>
      <p v-if="view.cannotStart" class="why dim" role="status">{{ view.cannotStart }}</p>
      <button
        class="button large primary"
        :disabled="view.cannotStart !== null"
        @click="call('invitation.start')"
      >
        <Dices />{{ view.members.length > 1 ? 'Start the game' : 'Play on your own' }}
      </button>
    </template>
    <template v-else-if="!me" #actions>
      <button class="button large primary" @click="emit('join')"><UserPlus />Join in</button>
    </template>
  </PhoneFrame>
</template>

<style scoped>
.greeting {
  display: grid;
  gap: 0.3rem;
  padding: 0.3rem 0;
  text-align: center;
}

h1 {
  color: var(--brass-light);
}

.why {
  text-align: center;
}
</style>
