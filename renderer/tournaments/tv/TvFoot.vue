<script setup lang="ts">
import { computed } from 'vue';
import type { DrawView } from '../../../electron/api/tournament-view.ts';
import { views } from '../../app/views.ts';
import QrCode from '../../components/QrCode.vue';
import { useLink } from '../../network/use-link.ts';
import { footLines } from './foot-lines.ts';

const { id, draw } = defineProps<{ id: string; draw: DrawView }>();

const lines = computed(() => footLines(draw));
const link = useLink(() => views[`phones:${id}`]?.token);
</script>

<template>
  <footer v-if="lines.length > 0 || link" class="row">
    <div v-if="lines.length > 0" class="lines grow">
      <section v-for="{ heading, items } in lines" :key="heading" :aria-label="heading">
        <h2 class="eyebrow">{{ heading }}</h2>
        <p v-for="(item, index) in items" :key="index" class="whole-name">{{ item }}</p>
      </section>
    </div>
    <template v-if="link">
      <p class="follow dim">Follow on<br />your phone</p>
      <QrCode class="code" :url="link" />
    </template>
  </footer>
</template>

<style scoped>
footer {
  justify-content: end;
  gap: 0.6em;
}

.lines,
section {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0.1em 1.1em;
  min-width: 0;
}

.lines {
  column-gap: 2em;
  padding: 0.35em 0.7em;
  border: 1px solid var(--rule);
  border-radius: 0.6em;
  background: var(--slate);
}

section p {
  font: 500 1.08em/1.2 var(--serif);

  &:first-of-type {
    color: var(--brass-light);
  }
}

.follow {
  font-size: 0.76em;
  text-align: right;
}

.code {
  width: 4.4em;
}
</style>
