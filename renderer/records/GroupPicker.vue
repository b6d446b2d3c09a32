<script setup lang="ts">
// Chooses which games the figures are of: real or not, and under which rules.
import { computed } from 'vue';
import type { NamedGroup } from '../../electron/api/records-view.ts';
import { counted, formatCount } from '../components/locale.ts';
import { KINDS } from './words.ts';

const { groups, group, allRules } = defineProps<{
  groups: readonly NamedGroup[];
  group: NamedGroup;
  /** All the rules can be chosen together. */
  offersAll?: boolean;
  allRules?: boolean;
}>();
const emit = defineEmits<{ pick: [group: number, allRules: boolean] }>();

const kinds = computed(() => KINDS.map((kind) => ({ ...kind, games: gamesOf(kind.real) })));

function gamesOf(real: boolean): number {
  return groupsOf(real).reduce((sum, { games }) => sum + games, 0);
}

function groupsOf(real: boolean): NamedGroup[] {
  return groups.filter((other) => other.real === real);
}

function pickKind(real: boolean): void {
  const choices = groupsOf(real);
  const picked = choices.find(({ title }) => title === group.title) ?? choices[0];
  if (picked) emit('pick', picked.id, allRules);
}
</script>

<template>
  <fieldset class="stack">
    <legend class="eyebrow">Which games</legend>
    <label v-for="{ real, name, meaning, games } in kinds" :key="name" class="choice">
      <input
        type="radio"
        name="kind"
        :checked="real === group.real"
        :disabled="games === 0"
        @change="pickKind(real)"
      />
      <strong>{{ name }}</strong>
      <span class="dim small"
        >{{ meaning }} {{ games ? counted(games, 'game') : 'None yet' }}.</span
      >
    </label>
  </fieldset>
  <fieldset class="stack">
    <legend class="eyebrow">Rules</legend>
    <label v-if="offersAll && groupsOf(group.real).length > 1" class="choice row">
      <input type="radio" name="rules" :checked="allRules" @change="emit('pick', group.id, true)" />
      <span class="grow">All rules</span>
      <span class="dim small"
        >{{ formatCount(gamesOf(group.real)) }}<span class="unseen"> played</span></span
      >
    </label>
    <label v-for="{ id, title, games } in groupsOf(group.real)" :key="id" class="choice row">
      <input
        type="radio"
        name="rules"
        :checked="!allRules && id === group.id"
        @change="emit('pick', id, false)"
      />
      <span class="grow">{{ title }}</span>
      <span class="dim small">{{ formatCount(games) }}<span class="unseen"> played</span></span>
    </label>
  </fieldset>
</template>

<style scoped>
fieldset {
  gap: 0.4rem;
  overflow-wrap: anywhere;
}

legend {
  margin-bottom: 0.45rem;
  padding: 0;
}

strong {
  display: block;
  font: 600 1.12rem/1.35 var(--serif);
}
</style>
