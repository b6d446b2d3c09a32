<script setup lang="ts">
import { Check } from '@lucide/vue';
import { computed } from 'vue';
import type { MatchLine } from '../../../electron/api/entrant-view.ts';
import { counted, formatNight } from '../../components/locale.ts';

const { match, showsRound } = defineProps<{
  match: MatchLine;
  own: number | null;
  showsRound?: boolean;
}>();

const ENDINGS: Partial<Record<MatchLine['status'], string>> = {
  held: 'On hold',
  walkover: 'Walkover',
  drawn: 'Drawn',
};

const caption = computed(() => {
  const name = `${match.sides.length === 1 ? 'Go' : 'Match'} ${match.number}`;
  return showsRound ? `${name} · ${match.round}` : name;
});
const moved = computed(() => {
  const { fixture } = match;
  return fixture && (fixture.night ? `Moved to ${formatNight(fixture.night)}` : 'Postponed');
});
</script>

<template>
  <div class="match" :class="{ live: match.tableName }">
    <p class="caption row small">
      <span class="grow dim">{{ caption }}</span>
      <strong>{{ match.tableName ?? ENDINGS[match.status] ?? moved }}</strong>
    </p>
    <p
      v-for="({ entrant, name, score, result, wonPlayOff }, index) in match.sides"
      :key="index"
      class="side row"
      :class="[result, { unknown: entrant === null, own: entrant !== null && entrant === own }]"
    >
      <span class="name grow">{{ name }}</span>
      <template v-if="result === 'won' && match.sides.length > 1">
        <span v-if="wonPlayOff" class="note small">play-off</span>
        <Check role="img" aria-label="won" aria-hidden="false" />
      </template>
      <span v-if="score !== null" class="score">
        {{ match.bestOf > 1 ? counted(score, 'game') : score }}
      </span>
    </p>
  </div>
</template>

<style scoped>
.match {
  padding: 0.35rem 0 0.3rem;
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  background: var(--slate);

  &.live {
    border-color: var(--brass);
  }

  & > p {
    padding: 0.15rem 0.8rem;
  }
}

.caption strong {
  max-width: 60%;
  color: var(--brass-light);
}

.side {
  font: 550 1.1rem/1.25 var(--serif);
}

.note,
.score {
  flex: none;
}

.note {
  font-family: var(--sans);
}

.won {
  color: var(--brass-light);
}

.lost,
.absent,
.unknown {
  color: var(--cream-dim);
}

.absent .name {
  text-decoration: line-through;
}

.unknown {
  font-style: italic;
  font-weight: 400;
}

.own {
  background: var(--slate-raised);
  box-shadow: inset 0.2rem 0 var(--brass);
}
</style>
