<script setup lang="ts">
import type { MatchView } from '../../../electron/api/tournament-view.ts';
import { isAtTable } from '../words.ts';
import EntrantName from './EntrantName.vue';

const { match } = defineProps<{ match: MatchView; pick?: (match: MatchView) => void }>();

function wasLevelWithLoser(score: number | null): boolean {
  const { duel, sides } = match;
  return !duel && sides.some((side) => side.result === 'lost' && side.score === score);
}
</script>

<template>
  <component
    :is="pick ? 'button' : 'div'"
    class="match"
    :class="{ live: isAtTable(match) }"
    v-on="pick ? { click: () => pick?.(match) } : {}"
  >
    <span class="number"><span class="unseen">Match </span>{{ match.number }}</span>
    <span class="sides">
      <span
        v-for="({ entrant, name, score, result, wonPlayOff }, index) in match.sides"
        :key="index"
        class="side"
        :class="[result, { unknown: entrant === null }]"
      >
        <EntrantName class="name" :name="name" />
        <span v-if="result" class="unseen">{{ result }}</span>
        <span v-if="wonPlayOff" class="note">play-off</span>
        <span v-else-if="result === 'won' && wasLevelWithLoser(score)" class="note">
          threw again
        </span>
        <span v-if="match.bestOf > 1 && score !== null" class="score">
          {{ score }} <span class="note">{{ score === 1 ? 'game' : 'games' }}</span>
        </span>
        <span v-else class="score">{{ score ?? (result === 'won' ? '✓' : '') }}</span>
      </span>
    </span>
    <span v-if="match.tableName" class="table">{{ match.tableName }}</span>
  </component>
</template>

<style scoped>
.match {
  position: relative;
  display: flex;
  padding: 0;
  overflow: hidden;
  border: 1px solid var(--rule-strong);
  border-radius: 0.4em;
  background: var(--slate);
  text-align: left;
  break-inside: avoid;
}

button.match {
  cursor: pointer;

  &:hover {
    border-color: var(--brass-light);
  }
}

.number {
  display: grid;
  flex: none;
  place-items: center;
  min-width: 2.3em;
  padding: 0 0.2em;
  background: var(--slate-raised);
  color: var(--cream-dim);
  font-size: 0.7em;
}

.live {
  border-color: var(--brass);
}

.table {
  display: grid;
  flex: none;
  place-items: center;
  width: 3.9em;
  overflow: hidden;
  background: var(--brass);
  color: var(--ink);
  font-size: 0.7em;
  font-weight: 700;
  line-height: 1.15;
  overflow-wrap: anywhere;
  text-align: center;
  word-spacing: 1em;
}

@media print {
  .table {
    display: none;
  }
}

.note {
  flex: none;
  font: 400 0.65em/1 var(--sans);
  white-space: nowrap;
}

.sides {
  display: grid;
  flex: 1;
  min-width: 0;
}

.side {
  display: flex;
  align-items: center;
  gap: 0.4em;
  padding: var(--side-padding, 0.11em) 0.5em;
  line-height: 1.2;

  & + & {
    border-top: 1px solid var(--rule);
  }
}

.name {
  margin-right: auto;
}

.score {
  flex: none;
  white-space: nowrap;
  font-family: var(--serif);
  font-weight: 600;
}

.won {
  color: var(--brass-light);
  font-weight: 650;
}

.lost,
.absent,
.unknown {
  color: var(--cream-dim);
}

.absent .name {
  text-decoration: line-through;
}

.unknown .name {
  font-size: 0.8em;
  font-style: italic;
  line-height: 1.5;
}
</style>
