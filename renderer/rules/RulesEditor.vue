<script setup lang="ts">
import { FileDown, Trash2 } from '@lucide/vue';
import { computed, shallowRef, watch } from 'vue';
import type { Rules } from '../../electron/api/rules-calls.ts';
import { call } from '../app/bridge.ts';
import { showNotice } from '../app/notices.ts';
import { useQuery } from '../app/use-query.ts';
import HowToPlay from '../components/HowToPlay.vue';
import IconButton from '../components/IconButton.vue';
import ModalDialog from '../components/ModalDialog.vue';
import { isSameRules } from '../tables/start/draft.ts';
import RuleQuestionRow from './RuleQuestionRow.vue';

/** Changed only once the user is done. */
const chosen = defineModel<Rules>({ required: true });
const emit = defineEmits<{ close: [] }>();

const rules = shallowRef(chosen.value);
const title = shallowRef('');
/** The saved house rules that are being changed, if any. */
const original = shallowRef<string | null>(null);
const deleting = shallowRef(false);

const { data: explained } = useQuery(() => call('rules.explain', rules.value));
const { data: saved } = useQuery(() => call('rules.list'));
const renamed = computed(() => original.value !== null && title.value.trim() !== original.value);

watch(saved, (list) => {
  const named = list?.findLast((other) => other.house && isSameRules(other.rules, chosen.value));
  original.value = named?.title ?? null;
  title.value = named?.title ?? '';
});

async function play(): Promise<void> {
  if (title.value.trim()) {
    // Under a new name they are a copy, and the old rules stay.
    await call('rules.save', {
      title: title.value,
      rules: rules.value,
      overwrite: !renamed.value && original.value !== null,
    });
  }
  chosen.value = rules.value;
  emit('close');
}

async function remove(): Promise<void> {
  await call('rules.delete', { title: original.value ?? '' });
  chosen.value = saved.value?.[0]?.rules ?? rules.value;
  emit('close');
}

async function exportFile(): Promise<void> {
  const path = await call('rules.export', rules.value);
  if (path) showNotice(`Saved as ${path}, for use with --rules.`);
}
</script>

<template>
  <main class="editor">
    <section class="questions card stack" aria-labelledby="editor-heading">
      <h1 id="editor-heading">House rules</h1>
      <RuleQuestionRow
        v-for="question in explained?.questions"
        :key="question.question"
        v-model="rules"
        :question="question"
      />
    </section>
    <div class="side stack">
      <section class="how card stack" aria-labelledby="how-heading" tabindex="0">
        <h2 id="how-heading">How to play</h2>
        <HowToPlay :passages="explained?.howToPlay ?? []" />
      </section>
      <form class="card stack" @submit.prevent="play">
        <div class="row">
          <input
            v-model="title"
            class="field grow"
            maxlength="60"
            aria-label="Name for these rules"
            placeholder="Name them to keep them"
          />
          <IconButton label="Save as a rules file" :icon="FileDown" @click="exportFile" />
          <IconButton
            v-if="original"
            label="Delete these rules"
            :icon="Trash2"
            @click="deleting = true"
          />
        </div>
        <div class="row">
          <button type="button" class="button" @click="emit('close')">Cancel</button>
          <button class="button primary submit">
            {{
              !title.trim()
                ? 'Use these rules'
                : renamed
                  ? 'Save a copy and use it'
                  : 'Save and use'
            }}
          </button>
        </div>
      </form>
    </div>
    <ModalDialog
      v-if="deleting"
      :title="`Delete “${original}”?`"
      confirm="Delete"
      danger
      :action="remove"
      @close="deleting = false"
    >
      <p class="dim">Games that were played by these rules keep them.</p>
    </ModalDialog>
  </main>
</template>

<style scoped>
.editor {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 26rem;
  gap: 1.1rem;
  padding: 0.4rem var(--gutter) 1.6rem;
}

.questions {
  gap: 0;
  overflow: auto;
}

h1 {
  margin-bottom: 0.6rem;
  font-size: 1.8rem;
}

.how {
  flex: 1;
  overflow: auto;
  font-size: 0.95rem;
}

.submit {
  flex: 1;
}
</style>
