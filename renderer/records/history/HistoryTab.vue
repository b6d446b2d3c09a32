<script setup lang="ts">
import { computed, watch } from 'vue';
import { RouterLink, useRouter } from 'vue-router';
import { call } from '../../app/bridge.ts';
import EmptyState from '../EmptyState.vue';
import { useRecords } from '../use-records.ts';
import { KINDS, SOURCE_NAMES } from '../words.ts';
import GameList from './GameList.vue';
import { clearForm, cursors, filter, form } from './history-form.ts';

const LAST_DATE = '9999-12-31';

// Only the way back from a game's page keeps the place. Otherwise a new game would look lost.
const { forward } = useRouter().options.history.state;
if (typeof forward !== 'string' || !forward.startsWith('/records/games/')) cursors.value = [];

const { data: ruleSets } = useRecords(() => call('records.ruleSets'));
// The chosen rules gain a group with their first game of the other kind.
watch(ruleSets, (sets = []) => {
  const chosen = sets.find(({ groups }) => groups.some((group) => form.groups?.includes(group)));
  if (chosen?.groups.length !== form.groups?.length) form.groups = chosen && [...chosen.groups];
});
const isFiltered = computed(() => Object.values(filter.value).some((part) => part !== undefined));
</script>

<template>
  <div class="split">
    <form class="card stack scrolls" role="search" @submit.prevent>
      <h1>Find a game</h1>
      <label class="labelled">
        <span class="eyebrow">Player</span>
        <input
          v-model="form.search"
          class="field"
          type="search"
          maxlength="60"
          placeholder="First name or surname"
        />
      </label>
      <label class="labelled">
        <span class="eyebrow">Kind of game</span>
        <select v-model="form.real" class="field">
          <option :value="undefined">All games</option>
          <option v-for="{ real, name } in KINDS" :key="name" :value="real">{{ name }}</option>
        </select>
      </label>
      <label class="labelled">
        <span class="eyebrow">Rules</span>
        <select v-model="form.groups" class="field clip">
          <option :value="undefined">Any rules</option>
          <option v-for="{ title, groups } in ruleSets" :key="title" :value="groups">
            {{ title }}
          </option>
        </select>
      </label>
      <label class="labelled">
        <span class="eyebrow">Box</span>
        <select v-model="form.source" class="field">
          <option :value="undefined">Any box</option>
          <option v-for="(name, source) in SOURCE_NAMES" :key="source" :value="source">
            {{ name }}
          </option>
        </select>
      </label>
      <div class="row dates">
        <label class="labelled grow">
          <span class="eyebrow">From</span>
          <input v-model="form.firstEvening" class="field" type="date" :max="LAST_DATE" />
        </label>
        <label class="labelled grow">
          <span class="eyebrow">To</span>
          <input v-model="form.lastEvening" class="field" type="date" :max="LAST_DATE" />
        </label>
      </div>
      <button type="button" class="button" :disabled="!isFiltered" @click="clearForm">
        Show all games
      </button>
    </form>
    <GameList v-model:cursors="cursors" class="card" :filter="filter">
      <EmptyState v-if="isFiltered" title="No game matches">
        Try the start of a first name or a surname, or fewer filters.
      </EmptyState>
      <EmptyState v-else title="No games yet">
        Every game is kept here from its first roll, to be replayed whenever you like.
        <template #actions>
          <RouterLink class="button primary" to="/">Play a game</RouterLink>
        </template>
      </EmptyState>
    </GameList>
  </div>
</template>

<style scoped>
h1 {
  font-size: 1.4rem;
}

.dates .field {
  padding: 0 0.4rem;
  font-size: 0.85rem;
}
</style>
