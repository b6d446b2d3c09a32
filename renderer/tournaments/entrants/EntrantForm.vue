<script setup lang="ts">
import { Pencil, Plus } from '@lucide/vue';
import { onUnmounted, shallowReactive, shallowRef, useTemplateRef } from 'vue';
import { showNotice } from '../../app/notices.ts';
import type { Asked } from '../../components/choose.ts';
import IconButton from '../../components/IconButton.vue';
import NameField from '../../components/NameField.vue';
import { useDesk } from '../desk/desk.ts';

defineProps<{ pairs: boolean; late: boolean }>();
const emit = defineEmits<{ entered: []; listPasted: [text: string] }>();
const { enter } = useDesk();

const form = useTemplateRef('form');
const name = shallowRef('');
const partner = shallowRef('');
const isNew = shallowRef<boolean>();
const partnerIsNew = shallowRef<boolean>();

/** They wait under the fields, since a dialog would be answered by the keys of the next name. */
const questions = shallowReactive(new Set<Asked>());
onUnmounted(() => {
  const titles = [...questions].map(({ title }) => `${title}.`);
  if (titles.length > 0) showNotice(`${titles.join(' ')} Nobody else of that name was added.`);
});

function reply({ answer }: Asked, index?: number): void {
  answer(index);
  focus();
}

function focus(): void {
  form.value?.querySelector('input')?.focus();
}
defineExpose({ focus });

/** The fields are emptied at once, so that a quick typist's next name is not lost. */
async function add(): Promise<void> {
  const entrant = {
    name: name.value,
    partner: partner.value,
    isNew: isNew.value,
    partnerIsNew: partnerIsNew.value,
  };
  isNew.value = partnerIsNew.value = undefined;
  name.value = partner.value = '';
  focus();
  let entered = false;
  try {
    entered = await enter([entrant], questions);
  } finally {
    if (!entered) {
      name.value ||= entrant.name;
      partner.value ||= entrant.partner;
    }
  }
  if (entered) emit('entered');
}

function catchList(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text') ?? '';
  if (!/[\n\t]/.test(text.trim())) return;
  event.preventDefault();
  emit('listPasted', text);
}
</script>

<template>
  <form ref="form" class="row" @submit.prevent="add" @paste="catchList">
    <NameField
      v-model="name"
      v-model:is-new="isNew"
      offers-new
      aria-label="Name"
      placeholder="A name, then Enter"
      required
    />
    <NameField
      v-if="pairs"
      v-model="partner"
      v-model:is-new="partnerIsNew"
      offers-new
      aria-label="Partner"
      placeholder="Their partner"
    />
    <button class="button"><Plus />{{ late ? 'Add a latecomer' : 'Add' }}</button>
  </form>
  <div v-if="questions.size > 0" class="questions stack small">
    <div
      v-for="question in questions"
      :key="question.key"
      class="question row"
      role="group"
      :aria-label="question.title"
    >
      <p class="grow whole-name" role="alert">
        <strong>{{ question.title }}.</strong> {{ question.text }}
      </p>
      <button
        v-for="({ label, detail }, index) in question.choices"
        :key="index"
        class="button"
        :title="detail"
        @click="reply(question, index)"
      >
        {{ label }}
      </button>
      <IconButton label="Change the name" :icon="Pencil" @click="reply(question)" />
    </div>
  </div>
</template>

<style scoped>
.questions {
  flex: none;
  gap: 0.4rem;
  max-height: 12rem;
  overflow: auto;
}

.question {
  flex: none;
  padding: 0.5rem 0.7rem;
  border: 1px solid var(--brass);
  border-radius: var(--radius);
}
</style>
