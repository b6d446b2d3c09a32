<script setup lang="ts">
import { computed } from 'vue';
import type { DrawView } from '../../../electron/api/tournament-view.ts';
import FitBox from '../../components/FitBox.vue';
import BracketChart from '../show/BracketChart.vue';
import ChampionPanel from '../show/ChampionPanel.vue';
import EntrantName from '../show/EntrantName.vue';
import MatchCard from '../show/MatchCard.vue';
import type { Scene } from './scene.ts';
import TvStandings from './TvStandings.vue';
import TvTable from './TvTable.vue';

const { scene } = defineProps<{
  draw: DrawView;
  scene: Scene;
  /** Its space is a strip of the screen. */
  shape?: 'wide' | 'tall';
}>();
const emit = defineEmits<{ overflow: [] }>();

const MOST_COLUMNS = 6;

const count = computed(() => {
  if (scene.kind === 'names') return scene.names.length;
  if (scene.kind === 'tables') return scene.tables.length;
  if (scene.kind === 'matches') return scene.matches.length;
  return scene.kind === 'standings' ? scene.groups.length : 1;
});
</script>

<template>
  <FitBox
    :content="scene"
    :largest="3"
    :columns="Math.min(count, MOST_COLUMNS)"
    :data-scene="scene.kind"
    @overflow="emit('overflow')"
  >
    <ChampionPanel v-if="scene.kind === 'champion'" :draw="draw" />
    <BracketChart
      v-else-if="scene.kind === 'tree'"
      class="tree"
      :draw="draw"
      :tree="scene.tree"
      fitted
    />
    <div v-else class="grid">
      <template v-if="scene.kind === 'names'">
        <p v-for="name in scene.names" :key="name" class="entrant"><EntrantName :name="name" /></p>
      </template>
      <template v-else-if="scene.kind === 'tables'">
        <h2 class="unseen">Tables</h2>
        <TvTable
          v-for="table in scene.tables"
          :key="table.id"
          :draw="draw"
          :table="table"
          :shape="count === 1 ? shape : undefined"
        />
      </template>
      <template v-else-if="scene.kind === 'matches'">
        <MatchCard v-for="(match, index) in scene.matches" :key="index" :match="match" />
      </template>
      <template v-else>
        <TvStandings
          v-for="(group, index) in scene.groups"
          :key="index"
          :group="group"
          :columns="scene.columns"
        />
      </template>
    </div>
  </FitBox>
</template>

<style scoped>
.tree,
.grid {
  --side-padding: 0.02em;
  --spot-padding: 0.13em;
}

.grid {
  display: grid;
  grid-template-columns: repeat(var(--across), minmax(min-content, 1fr));
  gap: 0.4em;
}

.entrant {
  display: grid;
  place-items: center;
  padding: 0 0.4em;
  border: 1px solid var(--rule);
  border-radius: 0.3em;
  background: var(--slate);
  font: 500 1em/1.2 var(--serif);
  text-align: center;
}
</style>
