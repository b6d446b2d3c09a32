<script setup lang="ts">
import type { DrawView } from '../../../electron/api/tournament-view.ts';
import { formatMoment } from '../../components/format.ts';
import { disqualifiedWords, summaryWords } from '../words.ts';

const { draw } = defineProps<{ draw: DrawView; title: string }>();

const champion = draw.champion ? `Champion: ${draw.champion.name}` : '';
const facts = [summaryWords(draw), champion, disqualifiedWords(draw)].filter(Boolean).join(' · ');
</script>

<template>
  <header>
    <h1 class="whole-name">{{ draw.settings.name }}</h1>
    <h2>{{ title }}</h2>
    <p class="dim small whole-name">
      {{ facts }}
    </p>
    <p class="dim small">{{ formatMoment(Date.now()) }}</p>
  </header>
</template>

<style scoped>
header {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: baseline;
  column-gap: 2rem;
  margin-bottom: 1rem;
  padding-bottom: 0.4rem;
  border-bottom: 3px double;

  & > :nth-child(even) {
    text-align: right;
  }
}

h1 {
  font-size: 1.9rem;
  line-height: 1.3;
}
</style>
