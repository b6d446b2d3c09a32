<script setup lang="ts">
import { History, RotateCcw, TriangleAlert } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { useRoute } from 'vue-router';
import type { DrillKind } from '../../../electron/api/practice-calls.ts';
import type { DrillSet } from '../../../electron/api/practice-view.ts';
import type { Person } from '../../../electron/api/schemas.ts';
import { call } from '../../app/bridge.ts';
import { useQuery } from '../../app/use-query.ts';
import NameField from '../../components/NameField.vue';
import WayIn from '../../components/WayIn.vue';
import { rulesToSend } from '../../rules/chosen-rules.ts';
import { useDraft } from '../../tables/start/draft.ts';
import { usePracticeDraft } from '../practice-draft.ts';
import { useStudy } from '../use-study.ts';
import DrillRun from './DrillRun.vue';
import ProgressChart from './ProgressChart.vue';

useStudy();
const { query } = useRoute();
const { rules } = useDraft();
const { learner } = usePracticeDraft();

interface Run {
  readonly set: DrillSet;
  readonly kind: DrillKind;
  readonly secondTry?: boolean;
}

const linked =
  typeof query.player === 'string'
    ? { name: query.player, id: Number(query.id) || undefined }
    : null;
const typed = shallowRef<Person | null>(linked);
const shown = computed(() => typed.value ?? learner.value);
const player = computed(() => {
  const name = shown.value.name.trim();
  return name ? { name, id: shown.value.id } : learner.value;
});
const run = shallowRef<Run | null>(null);
const missed = shallowRef<Run | null>(null);
const offered = shallowRef<DrillKind>('mistakes');
const news = shallowRef('');

function changePlayer(change: Partial<Person>): void {
  typed.value = { ...shown.value, ...change };
  offered.value = 'mistakes';
  missed.value = null;
  news.value = '';
}

const { data: explained } = useQuery(() => call('rules.explain', rules.value.rules));
const { data: progress, reload } = useQuery(() =>
  call('drills.progress', { player: player.value }),
);

async function deal(kind: DrillKind): Promise<void> {
  missed.value = null;
  news.value = 'Looking for positions…';
  const request = { player: player.value, kind, ...rulesToSend(rules.value) };
  const set = await call('drills.deal', request).finally(() => (news.value = ''));
  if (!set) return;
  offered.value = set.drills.length > 0 ? kind : 'traps';
  if (set.drills.length > 0) run.value = { set, kind };
  else if (kind === 'traps') news.value = 'No traps were found. Try again, or choose other rules.';
  else
    news.value = `${player.value.name} has no mistakes to put right. Try the traps, or play a game.`;
}

function finish({ set, kind }: Run, results: readonly boolean[]): void {
  const drills = set.drills.filter((_, index) => results[index] === false);
  run.value = null;
  missed.value = drills.length > 0 ? { set: { ...set, drills }, kind, secondTry: true } : null;
  if (results.length > 0)
    news.value = `${results.length - drills.length} right of ${results.length}.`;
  reload();
}
</script>

<template>
  <DrillRun v-if="run" v-bind="run" :player="player" @done="finish(run, $event)" />
  <main v-else class="drills page">
    <h1>Drills</h1>
    <section class="card stack" aria-labelledby="drills-heading">
      <h2 id="drills-heading">Who is practising?</h2>
      <div class="row">
        <NameField
          :id="shown.id"
          :model-value="shown.name"
          aria-label="Name"
          :placeholder="learner.name"
          @update:model-value="changePlayer({ name: $event })"
          @update:id="changePlayer({ id: $event })"
        />
      </div>
      <WayIn
        :first="offered === 'mistakes'"
        title="Your own mistakes"
        :icon="History"
        @click="deal('mistakes')"
      >
        The costliest choices of your latest games, until you get them right.
      </WayIn>
      <WayIn
        :first="offered === 'traps'"
        title="Traps"
        :icon="TriangleAlert"
        @click="deal('traps')"
      >
        Positions where the obvious move or number of dice is wrong. Rules:
        {{ rules.name ?? explained?.title }}.
      </WayIn>
      <p class="news" role="status">{{ news }}</p>
      <button v-if="missed" class="button" @click="run = missed">
        <RotateCcw />Try the {{ missed.set.drills.length }} missed again
      </button>
    </section>
    <ProgressChart :sets="progress ?? []" />
  </main>
</template>

<style scoped>
.drills {
  display: grid;
  grid-template: auto minmax(0, 1fr) / 27rem minmax(0, 1fr);
  gap: 1.1rem;
}

h1 {
  grid-column: 1 / -1;
}

.news {
  color: var(--brass-light);
  font: 500 1.4rem/1.3 var(--serif);
  overflow-wrap: anywhere;
}
</style>
