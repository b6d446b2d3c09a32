<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue';
import { computed } from 'vue';
import { RouterLink, useRouter } from 'vue-router';
import { call } from '../../app/bridge.ts';
import IconButton from '../../components/IconButton.vue';
import EmptyState from '../EmptyState.vue';
import FinishingLine from '../FinishingLine.vue';
import GameMarks from '../history/GameMarks.vue';
import { useRecords } from '../use-records.ts';
import { formatDay, formatTime } from '../../components/locale.ts';
import { SOURCE_NAMES } from '../words.ts';
import GameActions from './GameActions.vue';
import GameReplay from './GameReplay.vue';
import ResultTable from './ResultTable.vue';

const { id } = defineProps<{ id: string }>();

const router = useRouter();
const { data: game } = useRecords(() => call('records.game', { game: id }));
const hasPlaces = computed(() => game.value?.players.some(({ place }) => place !== null));
const { data: replay, problem } = useRecords(
  async () => ({ game: id, reply: await call('records.replay', { game: id }) }),
  { showsProblem: true },
);

/** To the list that led here, if one did. */
function leave(): void {
  const { back } = router.options.history.state;
  if (typeof back === 'string' && back.startsWith('/records')) router.back();
  else void router.push('/records/games');
}
</script>

<template>
  <main class="game stack">
    <template v-if="game">
      <header class="row">
        <IconButton label="Back" :icon="ArrowLeft" @click="leave" />
        <div class="grow">
          <div class="row">
            <h1 class="whole-name" :title="game.headline">{{ game.headline }}</h1>
            <GameMarks :marks="game.marks" />
          </div>
          <p class="dim small clip" :title="game.rulesTitle">
            {{ formatDay(game.startedAt) }}, {{ formatTime(game.startedAt) }} ·
            {{ SOURCE_NAMES[game.source] }} · {{ game.rulesTitle }}
          </p>
        </div>
        <GameActions :game="game" :leave="leave" />
      </header>
      <section
        v-if="!game.hasPlay || problem"
        class="only-result card stack"
        tabindex="0"
        aria-label="Result"
      >
        <ResultTable :game="game" />
        <p v-if="game.hasPlay" class="problem">{{ problem }}</p>
        <p v-else class="dim">
          Only the {{ game.mode.hasScores ? 'scores were' : 'result was' }} entered, so there is
          nothing to replay.
        </p>
      </section>
      <template v-else>
        <section v-if="game.finished" class="result card row" tabindex="0" aria-label="Result">
          <FinishingLine class="line grow" :game="game" />
          <p v-if="game.ruled && hasPlaces" class="dim small">
            This result stands. The replay shows the game as it was played.
          </p>
        </section>
        <GameReplay
          v-if="replay?.game === game.id"
          :key="game.id"
          :game="game.id"
          :replay="replay.reply"
          :finished="game.finished"
          :correctable="game.finished && !game.tournament && !game.ruled"
        />
      </template>
    </template>
    <template v-else-if="game === null">
      <h1 class="unseen">Game</h1>
      <EmptyState title="That game is no longer stored">
        It was deleted, or played after the backup that was restored.
        <template #actions>
          <RouterLink class="button primary" to="/records/games">All games</RouterLink>
        </template>
      </EmptyState>
    </template>
  </main>
</template>

<style scoped>
.game {
  padding: 0 1.6rem 1.1rem;
}

h1 {
  color: var(--brass-light);
  font-size: 1.8rem;
  line-height: 1.25;
}

.result {
  flex: none;
  align-items: baseline;
  max-height: 4.2rem;
  padding: 0.35rem 1rem;
  overflow: auto;
}

.result .line {
  display: flex;
  flex-wrap: wrap;
}

.only-result {
  width: min(44rem, 100%);
  margin: auto;
  padding: 1.5rem 2rem;
  overflow: auto;
}
</style>
