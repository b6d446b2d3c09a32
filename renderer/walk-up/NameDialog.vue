<script setup lang="ts">
import { shallowRef, useTemplateRef } from 'vue';
import ModalDialog from '../components/ModalDialog.vue';
import { whenLeftAlone } from './use-left-alone.ts';

const { action, typed = '' } = defineProps<{
  title: string;
  confirm: string;
  action: (name: string) => Promise<unknown>;
  /** Something else that the name may be for. */
  other?: { label: string; action: (name: string) => Promise<unknown> };
  /** The letter that opened it. */
  typed?: string;
}>();
const emit = defineEmits<{ close: [] }>();

const name = shallowRef(typed);
const field = useTemplateRef('field');
whenLeftAlone(20_000, () => emit('close'));

/** If the name is refused, the next that is typed must not run on from it. */
function send(to: (name: string) => Promise<unknown>): Promise<unknown> {
  field.value?.select();
  return to(name.value);
}
</script>

<template>
  <ModalDialog
    v-slot="{ attempt }"
    class="aside"
    :title="title"
    :confirm="confirm"
    :action="() => send(action)"
    @close="emit('close')"
  >
    <input
      ref="field"
      v-model="name"
      class="field"
      aria-label="Your name"
      placeholder="Your name"
      autofocus
    />
    <button v-if="other" type="button" class="button" @click="attempt(() => send(other!.action))">
      {{ other.label }}
    </button>
  </ModalDialog>
</template>

<style scoped>
/* A game may be going on, so it covers as little as it can. */
dialog.aside {
  width: 25.5rem;
  margin: auto 1.4rem 1.2rem auto;

  &::backdrop {
    background: none;
  }
}

.field {
  font: 550 1.7rem var(--serif);
}
</style>
