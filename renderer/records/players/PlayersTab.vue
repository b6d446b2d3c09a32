<script setup lang="ts">
import { shallowRef, watch } from 'vue';
import { RouterLink } from 'vue-router';
import { PAGE_SIZE } from '../../../electron/api/records-view.ts';
import { call } from '../../app/bridge.ts';
import EmptyState from '../EmptyState.vue';
import PageTurner from '../PageTurner.vue';
import { useRecords } from '../use-records.ts';
import { counted, formatDay } from '../../components/locale.ts';
import { playerLink } from '../words.ts';

const search = shallowRef('');
const page = shallowRef(0);
watch(search, () => (page.value = 0), { flush: 'sync' });

const { data: found } = useRecords(() =>
  call('records.players', { search: search.value, page: page.value }),
);

function initialOf([first = '']: string): string {
  return first.toUpperCase();
}
</script>

<template>
  <div class="players card stack">
    <header class="row">
      <h1>{{ found ? counted(found.total, 'player') : 'Players' }}</h1>
      <p class="grow dim">Open a player for their record, or to rename, merge or delete them.</p>
      <input
        v-model="search"
        class="field"
        type="search"
        maxlength="60"
        aria-label="Find a player"
        placeholder="Find a player"
      />
    </header>
    <ul v-if="found?.players.length" class="scrolls" aria-label="Players">
      <li v-for="({ id, name, games, lastSeenAt }, index) in found.players" :key="index">
        <a class="choice row" :href="playerLink(id)" :title="name">
          <span class="small-tile" aria-hidden="true">{{ initialOf(name) }}</span>
          <span class="grow">
            <strong class="whole-name">{{ name }}</strong>
            <span class="dim small clip">
              {{ counted(games, 'game') }}{{ lastSeenAt ? ` · ${formatDay(lastSeenAt)}` : '' }}
            </span>
          </span>
        </a>
      </li>
    </ul>
    <EmptyState v-else-if="found && search.trim()" title="Nobody has that name">
      Try the start of a first name or a surname.
    </EmptyState>
    <EmptyState v-else-if="found" title="No players yet">
      Type some names on the start screen. Everybody who plays gets a page here.
      <template #actions>
        <RouterLink class="button primary" to="/">Play a game</RouterLink>
      </template>
    </EmptyState>
    <PageTurner
      :page="page"
      :has-more="(page + 1) * PAGE_SIZE < (found?.total ?? 0)"
      back="Previous"
      on="Next"
      @turn="page += $event"
    />
  </div>
</template>

<style scoped>
header {
  gap: 1.2rem;
}

h1 {
  font-size: 1.7rem;
}

.field {
  width: 19rem;
}

ul {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  align-content: start;
  gap: 0.8rem;
  padding-top: 0.3rem;
}

a {
  gap: 0.9rem;
  padding-block: 0.85rem;
  outline-offset: -0.16rem;
  color: inherit;
  text-decoration: none;

  & :is(.clip, .whole-name) {
    display: block;
  }
}

strong {
  font: 600 1.25rem/1.35 var(--serif);
}
</style>
