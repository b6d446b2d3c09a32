<script setup lang="ts">
import { computed, shallowRef, watchEffect } from 'vue';
import type { MatchView } from '../../electron/api/tournament-view.ts';
import { matchFits } from '../tournaments/search.ts';
import ChampionPanel from '../tournaments/show/ChampionPanel.vue';
import DrawPanel from '../tournaments/show/DrawPanel.vue';
import { lastPlayedAt } from '../tournaments/show/last-played.ts';
import PlacesTable from '../tournaments/show/PlacesTable.vue';
import TableCard from '../tournaments/show/TableCard.vue';
import { summaryWords, whoPlays } from '../tournaments/words.ts';
import { follow } from './news.ts';

const { draw, tableAt, connected } = follow();
const tab = shallowRef<'now' | 'next' | 'draw'>('now');
const sought = shallowRef('');

const tabs = computed(() => {
  const now = draw.value?.phase === 'finished' ? 'Champion' : 'Tables';
  const whole = draw.value?.brackets.length ? 'Draw' : 'Standings';
  return [
    ['now', now],
    ['next', 'Up next'],
    ['draw', whole],
  ] as const;
});

const isSought = (match: MatchView | null): boolean => matchFits(match, sought.value);

const tablesShown = computed(() => draw.value?.tables.filter(({ match }) => isSought(match)) ?? []);

watchEffect(() => (document.title = draw.value?.settings.name ?? 'Shutbox'));
</script>

<template>
  <main class="stack">
    <p v-if="!connected" class="lost" role="alert">
      Out of touch, and trying again. Check that you are on the same Wi-Fi as the organiser.
    </p>
    <header>
      <h1>{{ draw?.settings.name ?? 'Shutbox' }}</h1>
      <p v-if="draw" class="dim small">{{ summaryWords(draw) }}</p>
    </header>

    <section v-if="draw?.phase === 'entries'" class="card stack">
      <h2>Who is playing</h2>
      <ul>
        <li v-for="{ id, label } in draw.entrants" :key="id">{{ label }}</li>
      </ul>
      <p class="dim">The draw appears here as soon as it is made.</p>
    </section>

    <template v-else-if="draw">
      <nav class="row" aria-label="Views">
        <button
          v-for="[key, label] in tabs"
          :key="key"
          class="button"
          :aria-pressed="tab === key"
          @click="tab = key"
        >
          {{ label }}
        </button>
      </nav>
      <DrawPanel v-if="tab === 'draw'" class="small" :draw="draw" brief />
      <template v-else-if="tab === 'now' && draw.phase === 'finished'">
        <ChampionPanel class="champion" :draw="draw" />
        <PlacesTable class="card" :places="draw.places" />
      </template>
      <template v-else>
        <input v-model="sought" class="field" aria-label="Find a name" placeholder="Find a name" />
        <section v-if="tab === 'now'" class="tables">
          <h2 class="unseen">Tables</h2>
          <TableCard
            v-for="table in tablesShown"
            :key="table.id"
            :table="table"
            :live="tableAt(table.id)"
            :last="lastPlayedAt(draw, table.id)"
          />
          <p v-if="tablesShown.length === 0" class="dim">Not at a table just now. Try Up next.</p>
        </section>
        <section v-else class="card">
          <h2 class="unseen">Up next</h2>
          <ol>
            <template v-for="(match, index) in draw.upNext" :key="match.id">
              <li v-if="isSought(match)">
                {{ whoPlays(match) }}
                <p class="dim small">Number {{ index + 1 }} in the queue · {{ match.round }}</p>
              </li>
            </template>
          </ol>
          <p v-if="!draw.upNext.some(isSought)" class="dim">
            {{ sought.trim() ? 'Nobody of that name is up next.' : 'Nobody is waiting just now.' }}
          </p>
        </section>
      </template>
    </template>
  </main>
</template>

<style scoped>
:global(html:root) {
  font-size: 100%;
}

:global(html body) {
  background: var(--room);
}

main {
  max-width: 70rem;
  margin: auto;
  padding: 1rem 0.8rem 2rem;
  overflow-wrap: anywhere;
}

h1 {
  color: var(--brass-light);
  font-size: 1.7rem;
}

.lost {
  position: sticky;
  top: 0;
  z-index: 1;
  padding: 0.5rem 0.8rem;
  border-radius: var(--radius);
  background: var(--warn);
  color: white;
}

nav .button {
  flex: 1;
}

.tables {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
  gap: 0.7rem;
}

.champion {
  padding: 1rem 0;
  font-size: 0.7rem;
}

li {
  padding: 0.35rem 0;
  font: 500 1.15rem var(--serif);

  & p {
    font-family: var(--sans);
    font-weight: 400;
  }
}
</style>
