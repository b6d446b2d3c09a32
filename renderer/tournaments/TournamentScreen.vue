<script setup lang="ts">
import { CalendarPlus, HardDrive } from '@lucide/vue';
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui';
import { computed, shallowRef, watch } from 'vue';
import { useView } from '../app/views.ts';
import ChoiceDialog from '../components/ChoiceDialog.vue';
import BoardDesk from './board/BoardDesk.vue';
import { playAgain } from './desk/again.ts';
import CarryOn from './desk/CarryOn.vue';
import { provideDesk } from './desk/desk.ts';
import DeskTools from './desk/DeskTools.vue';
import QuestionDialog from './desk/QuestionDialog.vue';
import EntrantList from './entrants/EntrantList.vue';
import FixturesDesk from './league/FixturesDesk.vue';
import MatchDialog from './matches/MatchDialog.vue';
import MatchList from './matches/MatchList.vue';
import PhoneInbox from './phones/PhoneInbox.vue';
import BeforeTheStart from './setup/BeforeTheStart.vue';
import ChampionPanel from './show/ChampionPanel.vue';
import DrawPanel from './show/DrawPanel.vue';
import PlacesTable from './show/PlacesTable.vue';
import TableOverview from './tables/TableOverview.vue';
import { useTroubles } from './tables/troubles.ts';
import { useOpenedTournament, useLiveDraw } from './use-draw.ts';
import { summaryWords } from './words.ts';

const { id } = defineProps<{ id: string }>();

useOpenedTournament(() => id);
const desk = useView(() => `desk:${id}` as const);
const { draw } = useLiveDraw(() => id);
const { question, picked, pick } = provideDesk(() => id);
const troubles = useTroubles(() => id);
const unsaved = computed(() => desk.value?.unsaved);
const putAway = computed(() => desk.value?.putAway ?? false);
const tab = shallowRef('now');
const league = computed(() => (draw.value?.phase === 'playing' ? draw.value.league : null));
const betweenNights = computed(() => league.value?.playing === false);

// A league has its tables only on the night, and its fixtures only until it is over.
watch(
  [() => id, betweenNights, () => league.value !== null],
  ([now], [before]) => {
    if (now === before && !['now', 'fixtures'].includes(tab.value)) return;
    tab.value = betweenNights.value ? 'fixtures' : 'now';
  },
  { immediate: true },
);
</script>

<template>
  <main class="tournament">
    <TabsRoot v-if="draw && desk" :key="id" v-model="tab" class="desk">
      <p v-if="unsaved" class="unsaved row" role="alert">
        <HardDrive />
        <span><strong>The draw cannot be saved.</strong> {{ unsaved }} Shutbox keeps trying.</span>
      </p>
      <header class="row">
        <div class="grow">
          <h1 class="clip">{{ draw.settings.name }}</h1>
          <p class="dim small clip">{{ summaryWords(draw) }}</p>
        </div>
        <TabsList v-if="draw.phase !== 'entries'" class="tabs" aria-label="Views">
          <TabsTrigger v-if="!betweenNights" value="now">
            {{ draw.phase === 'finished' ? 'Champion' : draw.board ? 'Board' : 'Tables' }}
            <span v-if="troubles.size > 0" class="count">
              {{ troubles.size }}<span class="unseen"> in need of attention</span>
            </span>
          </TabsTrigger>
          <TabsTrigger v-if="league" value="fixtures">Fixtures</TabsTrigger>
          <TabsTrigger value="draw">
            {{ draw.brackets.length > 0 ? 'Draw' : 'Standings' }}
          </TabsTrigger>
          <TabsTrigger value="matches">{{ draw.board ? 'Goes' : 'Matches' }}</TabsTrigger>
          <TabsTrigger value="entrants">Entrants</TabsTrigger>
        </TabsList>
        <DeskTools :id="id" :draw="draw" />
      </header>
      <PhoneInbox />

      <BeforeTheStart
        v-if="draw.phase === 'entries'"
        class="panel"
        :draw="draw"
        :troubles="troubles"
        :put-away="putAway"
      />
      <!-- One panel is quicker to set up than one for each tab. The key starts it at the top. -->
      <TabsContent
        v-else
        :key="tab"
        :value="tab"
        class="panel"
        :class="{ scrolls: tab === 'draw' || tab === 'matches' }"
      >
        <FixturesDesk v-if="tab === 'fixtures' && league" :draw="draw" :league="league" />
        <DrawPanel v-else-if="tab === 'draw'" :draw="draw" :pick="pick" />
        <MatchList v-else-if="tab === 'matches'" :draw="draw" />
        <EntrantList v-else-if="tab === 'entrants'" class="entrants" :draw="draw" />
        <div v-else-if="draw.phase === 'finished'" class="finish">
          <ChampionPanel :draw="draw" />
          <section class="card stack" tabindex="0" aria-labelledby="places-heading">
            <h2 id="places-heading">Final places</h2>
            <PlacesTable :places="draw.places" />
          </section>
          <button class="button" @click="playAgain(id)">
            <CalendarPlus />The same again next week
          </button>
        </div>
        <CarryOn v-else-if="putAway" />
        <BoardDesk v-else-if="draw.board" :draw="draw" :board="draw.board" :troubles="troubles" />
        <TableOverview v-else :draw="draw" :troubles="troubles" />
      </TabsContent>

      <MatchDialog v-if="picked" :draw="draw" :picked="picked" @close="picked = null" />
      <QuestionDialog v-else-if="question" :question="question" @close="question = null" />
      <ChoiceDialog />
    </TabsRoot>
    <!-- Not v-else: the desk must be followed by a node that is none of its menus' anchors. -->
    <h1 v-if="!draw || !desk" class="unseen">Opening the tournament</h1>
  </main>
</template>

<style scoped>
.tournament {
  padding: 0.2rem 1.6rem 1.2rem;
}

.desk {
  display: flex;
  flex-direction: column;
  gap: 0.9rem;
  height: 100%;
}

header {
  gap: 1.4rem;
}

h1 {
  font-size: 1.8rem;
  line-height: 1.25;
}

.unsaved {
  padding: 0.5rem 1rem;
  border-radius: var(--radius);
  background: var(--warn);
  color: white;
}

.tabs {
  display: flex;
  border-bottom: 1px solid var(--rule);

  & button {
    margin-bottom: -1px;
    padding: 0.5rem 0.9rem;
    border: 0;
    border-bottom: 0.16rem solid transparent;
    background: none;
    color: var(--cream-dim);
    font: 600 1.12rem var(--serif);
    cursor: pointer;
  }

  & [aria-selected='true'] {
    border-color: var(--brass);
    color: var(--brass-light);
  }
}

.count {
  padding: 0.05em 0.5em;
  border-radius: 1em;
  background: var(--warn);
  color: white;
  font: 700 0.8rem var(--sans);
  vertical-align: 0.15em;
}

.panel {
  flex: 1;
  min-height: 0;
}

.scrolls {
  --sideways: visible;

  overflow: auto;
}

.finish {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) 22rem;
  gap: 1.1rem;
  height: 100%;

  & > :first-child {
    grid-row: 1 / -1;
  }

  & .card {
    overflow: auto;
  }
}

.entrants {
  max-width: 56rem;
  height: 100%;
  margin: auto;
}
</style>
