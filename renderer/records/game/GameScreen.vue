<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue';
import { RouterLink, useRouter } from 'vue-router';
import { call } from '../../app/bridge.ts';
import { formatScore } from '../../components/format.ts';
import IconButton from '../../components/IconButton.vue';
import EmptyState from '../EmptyState.vue';
import GameMarks from '../history/GameMarks.vue';
import { useRecords } from '../use-records.ts';
import { formatDay, formatTime } from '../../components/locale.ts';
import { SOURCE_NAMES } from '../words.ts';
import GameActions from './GameActions.vue';
import GameReplay from './GameReplay.vue';

const { id } = defineProps<{ id: string }>();

const router = useRouter();
const { data: game } = useRecords(() => call('records.game', { game: id }));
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
            <h1 class="clip" :title="game.headline">{{ game.headline }}</h1>
            <GameMarks :marks="game.marks" />
          </div>
          <p class="dim small clip" :title="game.rulesTitle">
            {{ formatDay(game.startedAt) }}, {{ formatTime(game.startedAt) }} ·
            {{ SOURCE_NAMES[game.source] }} · {{ game.rulesTitle }}
          </p>
        </div>
        <GameActions :game="game" @deleted="leave" />
      </header>
      <GameReplay v-if="replay?.game === id" :key="id" :game="id" :replay="replay.reply" />
      <div v-else-if="problem" class="card stack">
        <p class="problem">{{ problem }}</p>
        <p>
          {{ game.players.map(({ name, total }) => `${name} ${formatScore(total)}`).join(', ') }}
        </p>
      </div>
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
</style>
