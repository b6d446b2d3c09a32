<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import type { DrawView } from '../../../electron/api/tournament-view.ts';
import { call } from '../../app/bridge.ts';
import { useQuery } from '../../app/use-query.ts';
import { useDesk } from '../desk/desk.ts';
import MatchGrid from '../show/MatchGrid.vue';
import { currentRound, whoPlays } from '../words.ts';

const { draw } = defineProps<{ draw: DrawView }>();
const { id, pick } = useDesk();

const titles = computed(() => [...new Set(draw.rounds.map(({ heading }) => heading))]);
const title = shallowRef(currentRound(draw)?.heading ?? '');
const sought = shallowRef('');

const { data: rounds } = useQuery(async () => {
  void draw.revision;
  const wanted = draw.rounds.filter(({ heading }) => heading === title.value);
  return call('tournament.schedule', { id: id(), rounds: wanted.map((round) => round.id) });
});
const matches = computed(() =>
  (rounds.value ?? [])
    .flatMap((round) => round.matches)
    .filter((match) => whoPlays(match).toLowerCase().includes(sought.value.trim().toLowerCase())),
);
</script>

<template>
  <div class="list stack">
    <div class="row">
      <select v-model="title" class="field" aria-label="Round">
        <option v-for="one in titles" :key="one">{{ one }}</option>
      </select>
      <input v-model="sought" class="field" aria-label="Find a name" placeholder="Find a name" />
      <p class="dim small">Choose a match to enter or correct its result.</p>
    </div>
    <MatchGrid class="grid" :matches="matches" :pick="pick" />
    <p v-if="rounds && matches.length === 0" class="dim">
      No match in this round fits. Try another round, or another name.
    </p>
  </div>
</template>

<style scoped>
.list {
  padding: 0.3rem;
}

.grid {
  font-size: 1.15rem;
}
</style>
