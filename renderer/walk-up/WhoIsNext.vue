<script setup lang="ts">
import { Crown, Users } from '@lucide/vue';
import { STYLE_WORDS, type WalkUpView } from '../../electron/api/walk-up-view.ts';
import FittedList from './FittedList.vue';
import NameLine from './NameLine.vue';

defineProps<{ night: WalkUpView }>();
</script>

<template>
  <section class="panel" aria-label="Who is next">
    <h2>
      <Users />Next<small>{{ STYLE_WORDS[night.style].title }}</small>
    </h2>
    <NameLine
      v-if="night.holder && !night.playing.includes(night.holder.id)"
      class="holder"
      :name="night.holder.name"
    >
      <Crown role="img" aria-label="stays on, with this many wins:" />{{ night.holder.wins || '' }}
    </NameLine>
    <p v-if="night.queue.length === 0" class="empty">Nobody is waiting.</p>
    <FittedList v-else v-slot="{ item, index }" :items="night.queue" counts-rest>
      <NameLine :name="item.name" :mark="index + 1" :lit="item.id === night.called[0]" />
    </FittedList>
  </section>
</template>

<style scoped>
small {
  margin-left: auto;
  color: var(--cream-dim);
  font-size: 1.3rem;
  font-weight: 450;
}

.holder {
  flex: none;
  margin-bottom: 0.4rem;
  border: 1px solid var(--rule-strong);
  background: var(--slate-raised);
}

.holder .lucide {
  font-size: 0.8em;
}
</style>
