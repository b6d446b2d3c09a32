<script setup lang="ts">
import type { MatchView } from '../../../electron/api/tournament-view.ts';
import MatchCard from './MatchCard.vue';

defineProps<{ matches: readonly MatchView[]; pick?: (match: MatchView) => void }>();
</script>

<template>
  <div class="matches">
    <MatchCard v-for="match in matches" :key="match.id" :match="match" :pick="pick" />
  </div>
</template>

<style scoped>
.matches {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(16em, 100%), 1fr));
  align-items: start;
  gap: 0.7em;
}
</style>
