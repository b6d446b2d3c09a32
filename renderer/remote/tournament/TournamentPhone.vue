<script setup lang="ts">
import { Dices, Hourglass, ListOrdered, Network, Trophy, User, Users } from '@lucide/vue';
import { computed, shallowRef, watch, type Component } from 'vue';
import type { ListKind } from '../../../electron/api/entrant-view.ts';
import type { Pass } from '../../../electron/api/roles.ts';
import { useTopics, views } from '../../app/views.ts';
import MessageScreen from '../parts/MessageScreen.vue';
import PhoneFrame from '../parts/PhoneFrame.vue';
import { headingWords } from './heading-words.ts';
import NameFinder from './NameFinder.vue';
import OwnTab from './OwnTab.vue';
import PagedList from './PagedList.vue';
import TablesTab from './TablesTab.vue';
import { provideTournament, useSteadyView } from './watching.ts';

type Tab = 'you' | 'tables' | ListKind;

const { pass } = defineProps<{ pass: Pass }>();

provideTournament(pass.subject);
const heading = useSteadyView(() => `watch:${pass.subject}:heading` as const);
const phone = useSteadyView(() => `entrant:${pass.subject}:${pass.member}` as const);

// It is followed on every tab, so that a call to a table is never missed.
const outlookTopic = computed(() => {
  const entrant = phone.value?.entrant;
  return entrant ? (`watch:${pass.subject}:outlook:${entrant}` as const) : null;
});
useTopics(() => (outlookTopic.value ? [outlookTopic.value] : []));
const outlook = computed<(typeof views)[`watch:${string}:outlook:${number}`] | undefined>(
  (before) => (outlookTopic.value ? (views[outlookTopic.value] ?? before) : undefined),
);

const tabs = computed(() => {
  const { phase, format, tables, hasStandings = false } = heading.value ?? {};
  const isInPlay = phase === 'playing' && tables !== 0;
  const all: [Tab, string, Component, boolean][] = [
    ['you', 'You', User, true],
    ['entrants', 'Entrants', Users, phase === 'entries'],
    ['places', 'Champion', Trophy, phase === 'finished'],
    ['tables', 'Tables', Dices, isInPlay],
    ['queue', 'Up next', Hourglass, isInPlay],
    [
      'matches',
      format === 'league' ? 'Fixtures' : 'Draw',
      Network,
      phase !== 'entries' && format !== 'best-score',
    ],
    ['standings', 'Standings', ListOrdered, hasStandings],
  ];
  return all.filter(([, , , isThere]) => isThere);
});
const chosen = shallowRef<Tab>('you');
const tab = computed(() => {
  if (tabs.value.some(([key]) => key === chosen.value)) return chosen.value;
  return heading.value?.phase === 'finished' ? 'places' : 'you';
});
const tabName = computed(() => tabs.value.find(([key]) => key === tab.value)?.[1]);

function callAttention(): void {
  chosen.value = 'you';
  // A browser refuses, and complains, until the page has been touched.
  const mayBuzz = 'vibrate' in navigator && navigator.userActivation.hasBeenActive;
  if (mayBuzz) navigator.vibrate([200, 100, 200]);
}

watch(
  () => outlook.value?.table ?? null,
  (table) => table !== null && callAttention(),
);
watch(
  () => phone.value?.scoring?.step === 'confirm' && !phone.value.scoring.isWitness,
  (isAsked) => isAsked && callAttention(),
);
watch(tab, () => window.scrollTo(0, 0));
</script>

<template>
  <PhoneFrame v-if="heading && phone" :label="heading.name" :title="heading.name">
    <p class="summary dim small">{{ headingWords(heading) }}</p>
    <template v-if="tab === 'you'">
      <NameFinder v-if="phone.entrant === null" :heading="heading" :phone="phone" />
      <OwnTab v-else-if="outlook" :phone="phone" :outlook="outlook" />
    </template>
    <template v-else>
      <h1 class="unseen">{{ tabName }}</h1>
      <TablesTab v-if="tab === 'tables'" :count="heading.tables" />
      <PagedList
        v-else
        :key="tab"
        :list="tab"
        :own="phone.entrant"
        :start="tab === 'standings' ? outlook?.standing?.page : undefined"
        :champion="tab === 'places' ? heading.champion : undefined"
      />
    </template>
    <template #actions>
      <nav aria-label="Views">
        <button
          v-for="[key, label, icon] in tabs"
          :key="key"
          :aria-current="tab === key || undefined"
          @click="chosen = key"
        >
          <component :is="icon" />{{ label }}
        </button>
      </nav>
    </template>
  </PhoneFrame>
  <MessageScreen v-else :icon="Hourglass" heading="Opening the tournament…" />
</template>

<style scoped>
.summary {
  margin-top: -0.6rem;
}

nav {
  display: flex;
  margin: -0.6rem calc(-1 * var(--gutter)) -0.6rem;
  border-top: 1px solid var(--rule);

  & button {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    align-items: center;
    min-width: 3.2rem;
    padding: 0.45rem 0 0.3rem;
    border: 0;
    border-top: 0.16rem solid transparent;
    outline-offset: -0.2rem;
    background: none;
    color: var(--cream-dim);
    font-size: var(--fine-print);
    font-weight: 550;
    white-space: nowrap;
  }

  & .lucide {
    font-size: 1.15rem;
  }

  & button[aria-current] {
    border-color: var(--brass);
    color: var(--brass-light);
  }
}
</style>
