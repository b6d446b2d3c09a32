<script setup lang="ts">
// Shows the questions that `choose` asks, one at a time.
import { computed, onUnmounted } from 'vue';
import { unanswered } from './choose.ts';
import ModalDialog from './ModalDialog.vue';

const shown = computed(() => [...unanswered].slice(0, 1));

onUnmounted(() => {
  for (const { answer } of unanswered) answer();
});
</script>

<template>
  <ModalDialog
    v-for="{ key, title, text, choices, noDefault, answer } in shown"
    :key="key"
    :title="title"
    @close="answer()"
  >
    <p class="dim">{{ text }}</p>
    <button
      v-for="({ label, detail }, index) in choices"
      :key="index"
      type="button"
      class="option button"
      :class="{ bare: !detail }"
      :autofocus="index === 0 && !noDefault"
      @click="answer(index)"
    >
      <strong>{{ label }}</strong>
      <span v-if="detail" class="dim small">{{ detail }}</span>
    </button>
    <button type="button" class="cancel button" :autofocus="noDefault" @click="answer()">
      Cancel
    </button>
  </ModalDialog>
</template>

<style scoped>
p,
.option {
  overflow-wrap: anywhere;
}

.option {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.1rem;
  padding: 0.7rem 1rem;
  font-weight: 400;
  line-height: 1.35;
  text-align: left;
  white-space: normal;
}

/* One word at the left of a wide box would pass for a text field. */
.bare {
  border-color: var(--brass);
  text-align: center;
}

strong {
  font: 600 1.15rem/1.3 var(--serif);
}

.cancel {
  align-self: end;
}
</style>
