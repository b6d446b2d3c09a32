<script setup lang="ts">
// A letter of several keys, such as ´ and A, is put together only in a field that has the focus.
import { useActiveElement } from '@vueuse/core';
import { useTemplateRef, watchPostEffect } from 'vue';

const emit = defineEmits<{ typed: [text: string] }>();

const field = useTemplateRef('field');
const focused = useActiveElement();
watchPostEffect(() => {
  // It leaves the focus only to a dialog, or to a control that was reached by keyboard.
  if (focused.value?.matches('main, :not(dialog, dialog *, :focus-visible)'))
    field.value?.focus({ preventScroll: true });
});

function take({ isComposing }: Partial<InputEvent>): void {
  if (isComposing || !field.value) return;
  const text = field.value.value;
  field.value.value = '';
  if (/\p{L}/u.test(text)) emit('typed', text);
}
</script>

<template>
  <input
    ref="field"
    class="unseen"
    tabindex="-1"
    aria-label="Type to join the queue"
    virtualkeyboardpolicy="manual"
    data-shortcuts
    @input="take"
    @compositionend="take({})"
  />
</template>
