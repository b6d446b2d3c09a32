<script setup lang="ts">
import { computed } from 'vue';
import type { TableView } from '../../electron/api/table-view.ts';
import type { WalkUpBoxView } from '../../electron/api/walk-up-view.ts';

const { table, box } = defineProps<{ table: TableView; box: WalkUpBoxView }>();

const prompt = computed(() => {
  const own = table.board?.prompt;
  if (box.prompt?.kind === 'offline') return box.prompt;
  if (own?.kind === 'over') return { ...own, detail: 'Raise the tiles for the next game.' };
  return box.prompt ?? own ?? { kind: 'over', text: '', detail: '' };
});
const isWarning = computed(() => ['warning', 'missed'].includes(prompt.value.kind));
</script>

<template>
  <div class="prompt" :class="{ warning: isWarning }" :role="isWarning ? 'alert' : 'status'">
    <h1 :style="{ '--letters': prompt.text.length || 1 }">{{ prompt.text }}</h1>
    <p>{{ prompt.detail }}</p>
  </div>
</template>

<style scoped>
.prompt {
  container-type: size;
  display: grid;
  place-content: center;
  gap: 0.3rem;
  padding: 0 1.4rem;
  border-radius: var(--radius-large);
  overflow-wrap: anywhere;
  text-align: center;
  contain: strict;
}

/* As large as fits on one line, until it is so long that two smaller lines read better. */
h1 {
  font-size: clamp(min(2.3rem, 300cqw / var(--letters)), 178cqw / var(--letters), 4.8rem);
  font-variant-numeric: lining-nums;
  line-height: 1.08;
}

p {
  min-height: 1.2em;
  color: var(--brass-light);
  font: 450 1.55rem/1.2 var(--serif);
  font-variant-numeric: lining-nums;
}

.warning {
  background: var(--warn);
  color: white;

  & p {
    color: inherit;
  }
}
</style>
