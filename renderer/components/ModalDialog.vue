<script setup lang="ts">
// Shown for as long as it is mounted. With `action` it is a form, and a refusal shows inside it.
import { X } from '@lucide/vue';
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue';
import { useAttempt } from '../app/use-attempt.ts';
import IconButton from './IconButton.vue';

const props = defineProps<{
  title: string;
  wide?: boolean;
  /** There is nothing in it to lose, so a click outside closes it. */
  reading?: boolean;
  /** The words on the button that runs `action`. */
  confirm?: string;
  danger?: boolean;
  /** That button has the focus to begin with, so that Enter presses it. */
  focusConfirm?: boolean;
  action?: () => Promise<unknown>;
}>();
const emit = defineEmits<{ close: [] }>();

const dialog = useTemplateRef('dialog');
const titleId = useId();
const { problem, attempt: tryOnce } = useAttempt();

onMounted(() => dialog.value?.showModal());
// Closing it while it is still in the page gives the focus back to whatever opened it.
onBeforeUnmount(() => dialog.value?.close());

/** For `cancel` too: after Escape, `close` waits for the next frame, and a key could get in first. */
function close(): void {
  emit('close');
}

/** Closes the dialog if the work succeeds. */
function attempt(work = props.action): Promise<void> {
  return tryOnce(async () => {
    if (!work) return;
    await work();
    close();
  });
}
</script>

<template>
  <dialog
    ref="dialog"
    :class="{ wide }"
    :aria-labelledby="titleId"
    @click.self="reading && close()"
    @cancel.self="close"
    @close="close"
  >
    <form class="stack" @submit.prevent="attempt()">
      <h2 :id="titleId" :tabindex="confirm ? undefined : -1">{{ title }}</h2>
      <slot :attempt="attempt" />
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
      <div v-if="confirm" class="actions row">
        <button type="button" class="button" @click="close">Cancel</button>
        <button class="button" :class="danger ? 'danger' : 'primary'" :autofocus="focusConfirm">
          {{ confirm }}
        </button>
      </div>
      <IconButton class="close" label="Close" :icon="X" @click="close" />
    </form>
  </dialog>
</template>

<style scoped>
dialog {
  width: 34rem;
  padding: 0;
  border: 1px solid var(--rule-strong);
  border-radius: var(--radius-large);
  background: var(--slate);
  box-shadow: var(--shadow);
  color: inherit;
  font: 1rem/1.45 var(--sans);
  text-align: left;

  &.wide {
    width: 52rem;
  }

  &::backdrop {
    background: #030a07b3;
  }
}

form {
  gap: 1rem;
  padding: 1.6rem 1.8rem;
}

h2 {
  padding-right: 2rem;
  font-size: 1.6rem;
  overflow-wrap: anywhere;
}

.actions {
  justify-content: end;
}

.close {
  position: absolute;
  top: 1rem;
  right: 1rem;
}
</style>
