<script setup lang="ts">
import { BookOpen, SlidersHorizontal } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { RouterLink, type RouteLocationRaw } from 'vue-router';
import type { ChosenRules } from '../../../electron/api/rules-calls.ts';
import { call } from '../../app/bridge.ts';
import { useQuery } from '../../app/use-query.ts';
import HowToPlay from '../../components/HowToPlay.vue';
import ModalDialog from '../../components/ModalDialog.vue';
import { choose, isSameRules } from '../../rules/chosen-rules.ts';

const { editorAt = '/rules' } = defineProps<{
  /** Where these rules are edited, unless they are the start screen's. */
  editorAt?: RouteLocationRaw;
}>();
const chosen = defineModel<ChosenRules>({ required: true });

const { data: saved } = useQuery(() => call('rules.list'));
const { data: explained } = useQuery(() => call('rules.explain', chosen.value.rules));
const reading = shallowRef(false);

const offered = computed(() => {
  if (!saved.value) return [];
  const { id, name, rules } = chosen.value;
  const listed = saved.value.map((named) => ({
    ...named,
    choice: choose(named),
    checked: named.id === id && isSameRules(named.rules, rules),
  }));
  if (listed.some(({ checked }) => checked)) return listed;
  // Rules that are not saved, or no longer so, are still on offer while they are chosen.
  const words =
    name === null
      ? { title: 'Your own', summary: 'House rules that have no name yet.' }
      : { title: `${name} (earlier)`, summary: `${name}, before it was changed or deleted.` };
  return [...listed, { ...words, id: '', gist: undefined, choice: chosen.value, checked: true }];
});
const shown = computed(() => offered.value.find(({ checked }) => checked));
</script>

<template>
  <section class="card stack" aria-labelledby="rules-heading">
    <h2 id="rules-heading">By which rules?</h2>
    <div class="presets" role="radiogroup" aria-labelledby="rules-heading">
      <label v-for="named in offered" :key="named.id" class="choice" :title="named.summary">
        <input
          type="radio"
          name="rules"
          :aria-label="named.title"
          :aria-description="named.gist"
          :checked="named.checked"
          @change="chosen = named.choice"
        />
        <span class="name">{{ named.title }}</span>
        <span v-if="named.gist" class="gist dim">{{ named.gist }}</span>
      </label>
    </div>
    <div class="summary grow" aria-live="polite">
      <p class="lead">{{ shown?.summary }}</p>
      <p class="dim small">{{ explained?.howToPlay[0]?.text }}</p>
    </div>
    <div class="row">
      <button class="button" @click="reading = true"><BookOpen />How to play</button>
      <RouterLink class="button quiet" :to="editorAt"><SlidersHorizontal />House rules</RouterLink>
    </div>
    <ModalDialog
      v-if="reading && explained"
      :title="`How to play: ${shown?.title}`"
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
  grid-auto-rows: max-content;
  gap: 0.45rem;
  min-height: 5rem;
  margin: -0.3rem;
  padding: 0.3rem;
  overflow: auto;
}

.choice {
  display: grid;
  align-content: center;
  min-height: 2.7rem;
  padding: 0.35rem 0.2rem;
  line-height: 1.25;
  text-align: center;
  overflow-wrap: anywhere;
}

.name {
  font-weight: 550;
}

.gist {
  font-size: 0.76rem;
}

.lead {
  margin: 0.3rem 0;
  color: var(--brass-light);
  font: 500 1.2rem/1.3 var(--serif);
}
</style>
