<script setup lang="ts">
import { BookOpen, SlidersHorizontal } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { RouterLink, type RouteLocationRaw } from 'vue-router';
import type { Rules } from '../../../electron/api/rules-calls.ts';
import { call } from '../../app/bridge.ts';
import { useQuery } from '../../app/use-query.ts';
import HowToPlay from '../../components/HowToPlay.vue';
import ModalDialog from '../../components/ModalDialog.vue';
import { isSameRules } from './draft.ts';

const { editorAt = '/rules' } = defineProps<{
  /** Where these rules are edited, unless they are the start screen's. */
  editorAt?: RouteLocationRaw;
}>();
const rules = defineModel<Rules>({ required: true });

const { data: saved } = useQuery(() => call('rules.list'));
const { data: explained } = useQuery(() => call('rules.explain', rules.value));
const reading = shallowRef(false);

/** Rules that were edited and not saved are still on offer while they are chosen. */
const offered = computed(() => {
  const list = saved.value ?? [];
  if (!saved.value || list.some((named) => isSameRules(named.rules, rules.value))) return list;
  return [
    ...list,
    { title: 'Your own', summary: 'House rules that have no name yet.', rules: rules.value },
  ];
});
const chosen = computed(() =>
  offered.value.findLast((named) => isSameRules(named.rules, rules.value)),
);
</script>

<template>
  <section class="card stack" aria-labelledby="rules-heading">
    <h2 id="rules-heading">By which rules?</h2>
    <div class="presets" role="radiogroup" aria-labelledby="rules-heading">
      <label v-for="named in offered" :key="named.title" class="choice" :title="named.summary">
        <input
          type="radio"
          name="rules"
          :checked="named === chosen"
          @change="rules = named.rules"
        />
        <span class="clip">{{ named.title }}</span>
      </label>
    </div>
    <div class="summary grow" aria-live="polite">
      <p class="lead">{{ chosen?.summary }}</p>
      <p class="dim small">{{ explained?.howToPlay[0]?.text }}</p>
    </div>
    <div class="row">
      <button class="button" @click="reading = true"><BookOpen />How to play</button>
      <RouterLink class="button quiet" :to="editorAt"><SlidersHorizontal />House rules</RouterLink>
    </div>
    <ModalDialog
      v-if="reading && explained"
      :title="`How to play: ${chosen?.title}`"
      wide
      reading
      @close="reading = false"
    >
      <HowToPlay :passages="explained.howToPlay" />
    </ModalDialog>
  </section>
</template>

<style scoped>
.presets {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.45rem;
  min-height: 5rem;
  margin: -0.3rem;
  padding: 0.3rem;
  overflow: auto;
}

.choice {
  display: flex;
  justify-content: center;
  padding: 0.62rem 0.4rem;
  font-weight: 550;
}

.lead {
  margin: 0.3rem 0;
  color: var(--brass-light);
  font: 500 1.2rem/1.3 var(--serif);
}
</style>
