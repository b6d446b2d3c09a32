<script setup lang="ts">
import { Trophy } from '@lucide/vue';
import { shallowRef } from 'vue';
import type { ListKind } from '../../../electron/api/entrant-view.ts';
import { numberFormat } from '../../components/locale.ts';
import MatchLineCard from './MatchLineCard.vue';
import PageTurner from './PageTurner.vue';
import { useSteadyView, useWatchPrefix } from './watching.ts';

const { list, start = -1 } = defineProps<{
  list: ListKind;
  own: number | null;
  /** The page to open at. Without it, the list follows the play. */
  start?: number;
  champion?: string | null;
}>();

const EMPTY: Record<ListKind, string> = {
  entrants: 'Nobody has entered yet.',
  queue: 'Nobody is waiting just now.',
  matches: 'No matches have been drawn yet.',
  standings: 'Nobody has a score yet.',
  places: 'Nobody was placed.',
};

const prefix = useWatchPrefix();
const wanted = shallowRef(start);
const shown = useSteadyView(() => `${prefix}:page:${list}:${wanted.value}` as const);
const formatFigure = numberFormat({ maximumFractionDigits: 2, useGrouping: false });

function turn(page: number): void {
  wanted.value = page;
  window.scrollTo(0, 0);
}
</script>

<template>
  <section v-if="champion !== undefined" class="champion" aria-label="Champion">
    <Trophy />
    <p class="eyebrow">Champion</p>
    <h2>{{ champion ?? 'Nobody was left to win' }}</h2>
  </section>
  <template v-if="shown">
    <PageTurner :sections="shown.sections" :page="shown.page" @turn="turn" />
    <p v-if="shown.sections.length === 0" class="dim">{{ EMPTY[list] }}</p>
    <p v-if="shown.note" class="dim">{{ shown.note }}</p>
    <MatchLineCard
      v-for="match in shown.matches"
      :key="match.number"
      :match="match"
      :own="own"
      :shows-round="list === 'queue' || match.round.startsWith('Group')"
    />
    <div v-if="shown.rows.length > 0" class="rows card">
      <p v-if="shown.column" class="column eyebrow">{{ shown.column }}</p>
      <ol :aria-label="shown.sections.length === 1 ? shown.sections[0]?.name : undefined">
        <li
          v-for="{ entrant, place, name, note, figure } in shown.rows"
          :key="entrant"
          class="row"
          :aria-current="entrant === own || undefined"
        >
          <span v-if="place !== null" class="place">{{ place }}</span>
          <span class="grow">
            {{ name }}
            <span v-if="note" class="note dim small">{{ note }}</span>
          </span>
          <span v-if="shown.column" class="figure">
            {{ figure === null ? '–' : formatFigure(figure) }}
          </span>
        </li>
      </ol>
    </div>
  </template>
</template>

<style scoped>
.champion {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 0.4rem;
  margin-bottom: 0.6rem;
  text-align: center;

  & .lucide {
    color: var(--brass);
    font-size: 3rem;
    stroke-width: 1.2;
  }

  & h2 {
    padding: 0.5em 0.7em;
    border: 0.45rem solid var(--walnut);
    border-radius: var(--radius);
    background: var(--brass-sheen) var(--brass);
    color: var(--ink);
    font-size: 1.35rem;
  }
}

.rows.card {
  padding: 0.4rem 0;
}

.column {
  padding: 0 0.8rem;
  text-align: right;
}

li {
  padding: 0.4rem 0.8rem;
  font: 550 1.1rem/1.2 var(--serif);

  & + & {
    border-top: 1px solid var(--rule);
  }

  &[aria-current] {
    background: var(--slate-raised);
    box-shadow: inset 0.2rem 0 var(--brass);
  }
}

.place,
.figure {
  flex: none;
  color: var(--brass-light);
  font-weight: 650;
}

.place {
  min-width: 1.7em;
}

.note {
  display: block;
  font-family: var(--sans);
  font-weight: 400;
}
</style>
