<script setup lang="ts">
import type { DrawView } from '../../../electron/api/tournament-view.ts';
import BracketChart from '../show/BracketChart.vue';
import ChampionPanel from '../show/ChampionPanel.vue';
import MatchCard from '../show/MatchCard.vue';
import StandingsTable from '../show/StandingsTable.vue';
import { disqualifiedWords } from '../words.ts';
import type { Scene } from './scenes.ts';
import TvTable from './TvTable.vue';

defineProps<{ draw: DrawView; scene: Scene }>();
</script>

<template>
  <ChampionPanel v-if="scene.kind === 'champion'" class="champion" :draw="draw" />

  <section v-else-if="scene.kind === 'names'" class="titled">
    <h2>Who is playing</h2>
    <ul class="names">
      <li v-for="name in scene.names" :key="name" class="clip">{{ name }}</li>
    </ul>
  </section>

  <section v-else-if="scene.kind === 'tables'" class="tables" :data-count="scene.tables.length">
    <h2 class="unseen">Tables</h2>
    <TvTable v-for="table in scene.tables" :key="table.id" :draw="draw" :table="table" />
  </section>

  <section v-else-if="scene.kind === 'tree'" class="titled">
    <h2 class="clip">
      {{ scene.tree.name }} <span class="note dim">{{ disqualifiedWords(draw) }}</span>
    </h2>
    <div class="frame"><BracketChart :draw="draw" :tree="scene.tree" fitted /></div>
  </section>

  <section v-else-if="scene.kind === 'heats'" class="titled">
    <h2 class="clip">
      {{ scene.name }} <span class="note dim">{{ disqualifiedWords(draw) }}</span>
    </h2>
    <div class="frame">
      <div class="heats" :style="{ '--across': Math.min(3, scene.matches.length) }">
        <MatchCard v-for="match in scene.matches" :key="match.id" :match="match" />
      </div>
    </div>
  </section>

  <section v-else class="groups" aria-label="Standings">
    <div v-for="(group, index) in scene.groups" :key="index" class="card">
      <StandingsTable :group="group" :columns="draw.columns" brief />
    </div>
  </section>
</template>

<style scoped>
.champion {
  font-size: 1.5rem;
}

.titled {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.5rem;
}

h2 {
  font-size: 1.6rem;
}

.note {
  margin-left: 1rem;
  font: 1.2rem var(--sans);
}

.frame {
  --largest: 2rem;

  container-type: size;
  display: grid;
  place-items: center;
}

.names {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  align-content: center;
  gap: 0.7rem 2rem;
  font: 500 2rem/1.3 var(--serif);
}

.tables {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  align-content: center;
  gap: 0.9rem;
  font-size: 1.2rem;

  &:is([data-count='5'], [data-count='6']) {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    font-size: 1.28rem;
  }

  &:is([data-count='2'], [data-count='3'], [data-count='4']) {
    grid-template-columns: repeat(2, minmax(0, 34rem));
    justify-content: center;
    font-size: 1.28rem;
  }

  &[data-count='1'] {
    grid-template-columns: minmax(0, 56rem);
    justify-content: center;
    font-size: 2.5rem;
  }
}

.heats {
  display: grid;
  grid-template-columns: repeat(var(--across), minmax(0, 18em));
  align-items: start;
  gap: 0.7em;
  font-size: min(1.75rem, 100cqw / 13 / var(--across));

  &:has(.side:nth-child(12)) {
    font-size: 1.25rem;
  }
}

.groups {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-content: center;
  gap: 0.9rem;
  font-size: 1.42rem;

  & .card {
    padding: 0.6rem 0.7rem;
  }

  & .card:only-child {
    grid-column: 1 / -1;
  }
}
</style>
