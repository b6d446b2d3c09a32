<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { onMounted, shallowRef, useTemplateRef } from 'vue';
import NameField from '../../components/NameField.vue';
import { useDesk } from '../desk/desk.ts';
import WaitingEntries from '../desk/WaitingEntries.vue';

const { pairs, late } = defineProps<{ pairs: boolean; late: boolean }>();
const emit = defineEmits<{ entered: []; listPasted: [text: string] }>();
const { enter, waiting, holdRefused } = useDesk();

const form = useTemplateRef('form');
const name = shallowRef('');
const partner = shallowRef('');
const isNew = shallowRef<boolean>();
const partnerIsNew = shallowRef<boolean>();

function focus(): void {
  form.value?.querySelector('input')?.focus();
}
defineExpose({ focus });
onMounted(() => late || focus());

/** The fields are emptied at once, so that a quick typist's next name is not lost. */
async function add(): Promise<void> {
  const [nameField, partnerField] = form.value?.querySelectorAll('input') ?? [];
  if (pairs && !partner.value && document.activeElement === nameField) return partnerField?.focus();

  const entrant = {
    name: name.value,
    partner: partner.value,
    isNew: isNew.value,
    partnerIsNew: partnerIsNew.value,
  };
  isNew.value = partnerIsNew.value = undefined;
  name.value = partner.value = '';
  focus();
  try {
    if (await enter([entrant], waiting)) return emit('entered');
  } catch (error) {
    if (!(await holdRefused(`${entrant.name} was not entered`, error))) return;
  }
  [name.value, partner.value] = [entrant.name, entrant.partner];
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
  <WaitingEntries @answered="focus" />
</template>
