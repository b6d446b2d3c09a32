<script setup lang="ts">
// A tournament, turning its own pages. A few tables stay in sight: above a small draw, or beside a large one.
import { computed, shallowRef, watch } from 'vue';
import type { DrawView } from '../../../electron/api/tournament-view.ts';
import TvHeading from '../../tv/TvHeading.vue';
import { usePages, useTurning } from '../../tv/use-pages.ts';
import { stageWords, takingsWords } from '../words.ts';
import { drawSections, leadSections, tableSection, tablesInSight } from './scenes.ts';
import TvFoot from './TvFoot.vue';
import TvScene from './TvScene.vue';
import TvTakings from './TvTakings.vue';

const { draw } = defineProps<{ id: string; draw: DrawView }>();

const inSight = computed(() => tablesInSight(draw));
const ofDraw = computed(() => drawSections(draw));
const layout = computed(() => {
  if (inSight.value.length === 0) return 'alone';
  return ofDraw.value.every(({ isShallow }) => isShallow) ? 'above' : 'beside';
});

const tables = usePages(() => [tableSection(inSight.value)]);
const lead = usePages(() => leadSections(draw));
// What fits depends on the layout.
const rest = usePages(() =>
  ofDraw.value.map((one) => ({ ...one, key: `${layout.value} ${one.key}` })),
);

const isLeadsTurn = shallowRef(true);
const stage = computed(() =>
  (isLeadsTurn.value && lead.shown.value) || !rest.shown.value ? lead : rest,
);
const shown = computed(() => stage.value.shown.value);
/** The money has a line of its own. */
const stageName = computed(() =>
  draw.board ? takingsWords({ ...draw.board, raised: null }) : stageWords(draw),
);
const caption = computed(() =>
  [shown.value?.page.title ?? stageName.value, shown.value?.position].filter(Boolean).join(' · '),
);

const waitingWords = computed(() => {
  if (draw.board) return 'Be the first on the board. Ask at the bar for a go.';
  return draw.phase === 'entries' ? 'Give your name at the desk to play.' : 'Play goes on shortly.';
});

const waitAfresh = useTurning(() => {
  const { value: pages } = stage;
  isLeadsTurn.value = pages === rest;
  pages.next();
  tables.next();
});

// The champion is shown at once, and for a whole turn.
watch(
  () => draw.phase,
  () => {
    isLeadsTurn.value = true;
    waitAfresh();
  },
);
</script>

<template>
  <div class="draw" :class="layout">
    <div class="head stack">
      <TvHeading :title="draw.settings.name">{{ caption }}</TvHeading>
      <TvTakings v-if="draw.board" :board="draw.board" :format="draw.settings.format" />
    </div>
    <TvScene
      v-if="tables.shown.value"
      class="tables"
      :draw="draw"
      :scene="tables.shown.value.page"
      :shape="layout === 'above' ? 'wide' : 'tall'"
      @overflow="tables.squeeze"
    />
    <div v-if="shown" class="stage stack">
      <p v-if="shown.page.note" class="note whole-name">{{ shown.page.note }}</p>
      <TvScene class="grow" :draw="draw" :scene="shown.page" @overflow="stage.squeeze" />
    </div>
    <p v-else class="stage waiting dim">{{ waitingWords }}</p>
    <TvFoot :id="id" :draw="draw" />
  </div>
</template>

<style scoped>
.draw {
  display: grid;
  grid-template: 'head' auto 'stage' minmax(0, 1fr) 'foot' auto / minmax(0, 1fr);
  gap: 0.4em 0.9em;
  height: 100%;

  & > footer {
    grid-area: foot;
  }
}

.beside {
  grid-template:
    'head tables' auto
    'stage tables' minmax(0, 1fr)
    'foot tables' auto / minmax(0, 1fr) 19em;
}

.above {
  grid-template:
    'head' auto
    'tables' minmax(0, 1.1fr)
    'stage' minmax(0, 1fr)
    'foot' auto / minmax(0, 1fr);
}

.head {
  gap: 0.4em;
}

.tables {
  grid-area: tables;
}

.stage {
  grid-area: stage;
  gap: 0.3em;
}

.note {
  color: var(--brass-light);
  font-weight: 550;
}

.waiting {
  place-self: center;
  font: italic 2.6em var(--serif);
  text-align: center;
  text-wrap: balance;
}
</style>
