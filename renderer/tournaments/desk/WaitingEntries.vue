<script setup lang="ts">
// Entries that were typed and not taken. A dialog would be answered by the keys of the next one, and
// text that was put back in its field would run into them.
import { Pencil } from '@lucide/vue';
import { onUnmounted } from 'vue';
import { showNotice } from '../../app/notices.ts';
import type { Asked } from '../../components/choose.ts';
import IconButton from '../../components/IconButton.vue';
import { useDesk } from './desk.ts';

const emit = defineEmits<{ answered: [] }>();
const { waiting } = useDesk();

function reply({ answer }: Asked, index?: number): void {
  answer(index);
  emit('answered');
}

onUnmounted(() => {
  const titles = [...waiting].map(({ title }) => `${title}.`);
  waiting.clear();
  if (titles.length > 0) showNotice(`Left out: ${titles.join(' ')}`, true);
});
</script>

<template>
  <div v-if="waiting.size > 0" class="waiting stack small">
    <div
      v-for="entry in waiting"
      :key="entry.key"
      class="entry row"
      role="group"
      :aria-label="entry.title"
    >
      <p class="grow whole-name" role="alert">
        <strong>{{ entry.title }}.</strong> {{ entry.text }}
      </p>
      <div class="row">
        <button
          v-for="({ label, detail }, index) in entry.choices"
          :key="index"
          class="button small"
          :title="detail"
          @click="reply(entry, index)"
        >
          {{ label }}
        </button>
        <IconButton label="Change what was typed" :icon="Pencil" @click="reply(entry)" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.waiting {
  flex: none;
  gap: 0.4rem;
  max-height: 14rem;
  overflow: auto;
}

.entry {
  flex: none;
  flex-wrap: wrap;
  gap: 0.4rem;
  justify-content: end;
  padding: 0.5rem 0.7rem;
  border: 1px solid var(--brass);
  border-radius: var(--radius);
}

.entry p {
  flex-basis: 20rem;
}
</style>
