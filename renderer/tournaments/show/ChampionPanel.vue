<script setup lang="ts">
import { Trophy } from '@lucide/vue';
import { computed } from 'vue';
import type { DrawView } from '../../../electron/api/tournament-view.ts';
import BrassShower from '../../components/BrassShower.vue';
import { disqualifiedWords } from '../words.ts';
import EntrantName from './EntrantName.vue';

const { draw } = defineProps<{ draw: DrawView }>();

const name = computed(() => draw.champion?.name ?? 'Nobody was left to win');
const runnersUp = computed(() =>
  draw.places
    .filter(({ entrant, disqualified }) => !disqualified && entrant !== draw.champion?.entrant)
    .slice(0, 3),
);
const bestScore = computed(() => {
  const rows = draw.board ? draw.standings[0]?.rows : [];
  return rows?.find(({ entrant }) => entrant === draw.champion?.entrant)?.values[0] ?? null;
});
const disqualified = computed(() => disqualifiedWords(draw));
</script>

<template>
  <section class="champion" aria-label="Champion">
    <BrassShower v-if="draw.champion" />
    <Trophy class="trophy" />
    <p class="eyebrow">Champion{{ bestScore === null ? '' : `, with ${bestScore}` }}</p>
    <div class="plaque">
      <h2 :style="{ '--letters': name.length }">{{ name }}</h2>
    </div>
    <ol>
      <li v-for="runnerUp in runnersUp" :key="runnerUp.entrant" class="row">
        <span class="place">{{ runnerUp.place }}</span> <EntrantName :name="runnerUp.name" />
      </li>
    </ol>
    <p v-if="disqualified" class="disqualified dim">{{ disqualified }}</p>
  </section>
</template>

<style scoped>
.champion {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 0.8em;
  min-width: 0;
  overflow: hidden;
  overflow-wrap: anywhere;
  text-align: center;
}

.trophy {
  width: 5em;
  height: 5em;
  color: var(--brass);
  stroke-width: 1.2;
}

.eyebrow {
  font-size: 1.1em;
  letter-spacing: 0.3em;
}

.plaque {
  max-width: 94%;
  padding: 0.9em;
  border-radius: 0.9em;
  background:
    var(--grain-across) 0 0 / 40em auto,
    var(--walnut-sheen);
  box-shadow:
    inset 0 0.1em 0.08em #ffd9a066,
    0 0.6em 1.2em #000a;
}

h2 {
  padding: 0.22em 0.9em;
  border-radius: 0.1em;
  background: var(--brass-sheen) var(--brass);
  box-shadow: 0 0.04em 0.1em #0009;
  color: var(--ink);
  font-size: clamp(1.7em, 64em / var(--letters), 3.8em);
  overflow-wrap: anywhere;
}

ol {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.2em 1.6em;
  max-width: 94%;
  margin-top: 0.6em;
  font: 500 1.35em/1.4 var(--serif);
}

li {
  gap: 0.4em;
  min-width: 0;
}

.place {
  flex: none;
  color: var(--brass);
}

.disqualified {
  max-width: 94%;
  font-size: max(1em, 0.85rem);
}
</style>
