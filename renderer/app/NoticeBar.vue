<script setup lang="ts">
import { CircleAlert, CircleCheck, X } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { useTemplateRef, watchPostEffect } from 'vue';
import IconButton from '../components/IconButton.vue';
import { notice } from './notices.ts';

// An error is about the last thing that was tried, so it goes when the next is.
useEventListener(
  ['keydown', 'pointerdown'],
  ({ target }: Event) => {
    const onNotice = target instanceof Element && target.closest('.notice');
    if (notice.value?.isError && !onNotice) notice.value = null;
  },
  { capture: true },
);

// Only a popover can lie over an open dialog.
const bar = useTemplateRef('bar');
watchPostEffect(() => {
  // Safari has had popovers only since 17. Without them it is an ordinary fixed bar.
  if (!notice.value || !('togglePopover' in document.body)) return;
  bar.value?.togglePopover(false);
  bar.value?.togglePopover(true);
});
</script>

<template>
  <div role="status" aria-label="Notice">
    <p
      v-if="notice"
      ref="bar"
      popover="manual"
      class="notice row"
      :class="{ error: notice.isError }"
    >
      <component :is="notice.isError ? CircleAlert : CircleCheck" />
      <span>{{ notice.text }}</span>
      <IconButton label="Dismiss" :icon="X" @click="notice = null" />
    </p>
  </div>
</template>

<style scoped>
.notice {
  position: fixed;
  inset: auto 0 5rem;
  width: fit-content;
  max-width: min(52rem, 100% - 1.5rem);
  margin: auto;
  padding: 0.3rem 0.3rem 0.3rem 1.1rem;
  border: 1px solid var(--brass);
  border-radius: var(--radius);
  background: var(--slate);
  box-shadow: var(--shadow);
  color: inherit;
  font-size: 1.05rem;
  overflow-wrap: anywhere;
  user-select: text;
}

.error {
  border-color: var(--warn-light);

  & > .lucide {
    color: var(--warn-light);
  }
}
</style>
